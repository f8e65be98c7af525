package org.whydoku.app.web;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;

/**
 * Where and what to serve.
 *
 * @param address the name or address to listen on
 * @param port 0 for any free one
 * @param allowedHosts further names under which the server may be reached, as through a proxy
 * @param embedOnly whether to offer nothing but the compact board
 * @param quitButton whether the page may end the server
 */
public record ServerOptions(
        String address, int port, List<String> allowedHosts, boolean embedOnly, boolean quitButton) {
    public static final String LOOPBACK = "127.0.0.1";

    public ServerOptions(String address, int port, List<String> allowedHosts, boolean embedOnly) {
        this(address, port, allowedHosts, embedOnly, false);
    }

    public ServerOptions withPort(int other) {
        return new ServerOptions(address, other, allowedHosts, embedOnly, quitButton);
    }

    /** Returns whether other machines can connect. */
    public boolean isOpenToOthers() {
        return !resolved().isLoopbackAddress();
    }

    /** Returns the host part of the URL that this machine's browser opens. */
    String urlHost() {
        if (resolved().isAnyLocalAddress()) {
            return LOOPBACK;
        }
        return address.contains(":") && !address.startsWith("[") ? "[" + address + "]" : address;
    }

    private InetAddress resolved() {
        try {
            return InetAddress.getAllByName(address)[0];
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException("cannot listen on '" + address + "': there is no such address", e);
        }
    }
}
