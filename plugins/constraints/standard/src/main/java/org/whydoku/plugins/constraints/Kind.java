package org.whydoku.plugins.constraints;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;

/** Holds what a kind says of itself, which leaves each subclass its definition. */
abstract class Kind implements ConstraintKind {
    private final String id;
    private final Text name;
    private final Text rule;
    private final Placement placement;
    private final List<Parameter> parameters;

    Kind(String id, Text name, Text rule, Placement placement, Parameter... parameters) {
        this.id = id;
        this.name = name;
        this.rule = rule;
        this.placement = placement;
        this.parameters = List.of(parameters);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Text name() {
        return name;
    }

    @Override
    public Text rule() {
        return rule;
    }

    @Override
    public Placement placement() {
        return placement;
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
    }

    /** Returns a clue on some cells whose sum is that of the digits in the counted ones. */
    Optional<Clue> withSumOf(int[] counted, int[] digits, int[] cells) {
        return Optional.of(Clue.of(id, cells)
                .with("sum", Arrays.stream(counted).map(cell -> digits[cell]).sum()));
    }
}
