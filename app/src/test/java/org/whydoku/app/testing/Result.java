package org.whydoku.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** What a command line left behind. */
public record Result(int status, String out, String err) {

    /** Asserts the exit status, and that there is no stack trace. */
    public Result exits(int expected) {
        assertThat(status).as("exit status, with%n%s%n%s", out, err).isEqualTo(expected);
        assertThat(err).doesNotContain("\tat ");
        return this;
    }

    public List<String> lines() {
        return out.lines().toList();
    }
}
