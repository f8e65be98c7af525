package org.whydoku.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The tree of a game's actions. Nodes are only ever added, so a node's number means the same in every tab.
 *
 * @param nodes the start first, and each node after its parent
 * @param current the node that the user is at
 * @param tip the node that redoing leads back to
 */
public record History(List<Node> nodes, int current, int tip) {
    public static final int ROOT = 0;
    public static final int NO_NODE = -1;
    static final History EMPTY =
            new History(List.of(new Node(NO_NODE, Action.of(Action.Kind.START, List.of()), "")), ROOT, ROOT);

    /** An action, and the name that the user gave to the position after it, if any. */
    public record Node(int parent, Action action, String checkpoint) {}

    public History {
        nodes = List.copyOf(nodes);
    }

    /** Goes to the node that an action leads to. An action that was taken there before makes no second branch. */
    public History after(int parent, Action action) {
        for (int id = parent + 1; id < nodes.size(); id++) {
            if (nodes.get(id).parent() == parent && isSame(nodes.get(id).action(), action)) {
                return at(id);
            }
        }
        List<Node> grown = new ArrayList<>(nodes);
        grown.add(new Node(parent, action, ""));
        return new History(grown, nodes.size(), nodes.size());
    }

    public History at(int node) {
        return new History(nodes, node, pathTo(tip).contains(node) ? tip : node);
    }

    public History withCheckpoint(int id, String name) {
        List<Node> named = new ArrayList<>(nodes);
        named.set(id, new Node(nodes.get(id).parent(), nodes.get(id).action(), name));
        return new History(named, current, tip);
    }

    /** Returns the number of the newest node. */
    public int last() {
        return nodes.size() - 1;
    }

    public int undo() {
        return nodes.get(current).parent();
    }

    /** Returns the child that was last left by undoing, or else the newest, or {@link #NO_NODE}. */
    public int redo() {
        List<Integer> path = pathTo(tip);
        int place = path.indexOf(current);
        if (place >= 0 && current != tip) {
            return path.get(place + 1);
        }
        for (int id = nodes.size() - 1; id > current; id--) {
            if (nodes.get(id).parent() == current) {
                return id;
            }
        }
        return NO_NODE;
    }

    /** Returns the nodes from the root down to this one. */
    List<Integer> pathTo(int node) {
        List<Integer> path = new ArrayList<>();
        for (int id = node; id != NO_NODE; id = nodes.get(id).parent()) {
            path.add(id);
        }
        Collections.reverse(path);
        return path;
    }

    private static boolean isSame(Action first, Action second) {
        return first.kind() == second.kind()
                && first.marks().equals(second.marks())
                && outline(first).equals(outline(second));
    }

    private static List<?> outline(Action action) {
        return action.steps().stream()
                .map(step -> List.of(step.source().id(), step.placements(), step.eliminations()))
                .toList();
    }
}
