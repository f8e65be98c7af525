package org.whydoku.engine.find;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.whydoku.engine.technique.LoadedTechnique;

/**
 * The strategies that have misbehaved in one run, shared by all its threads. An installed plugin is switched off whole;
 * of a bundled one, only the technique, since the solve depends on the rest.
 */
public final class Faults {
    private final Consumer<Fault> listener;
    private volatile List<Fault> faults = List.of();

    /** The listener hears of each fault once, on the thread that met it. */
    public Faults(Consumer<Fault> listener) {
        this.listener = listener;
    }

    public List<Fault> all() {
        return faults;
    }

    boolean isSwitchedOff(LoadedTechnique technique) {
        List<Fault> known = faults;
        for (int index = 0; index < known.size(); index++) {
            LoadedTechnique faulty = known.get(index).technique();
            boolean samePlugin =
                    faulty.offer().origin().equals(technique.offer().origin());
            if (samePlugin && (!faulty.offer().origin().trusted() || faulty.id().equals(technique.id()))) {
                return true;
            }
        }
        return false;
    }

    synchronized void add(Fault fault) {
        if (!isSwitchedOff(fault.technique())) {
            List<Fault> more = new ArrayList<>(faults);
            more.add(fault);
            faults = List.copyOf(more);
            listener.accept(fault);
        }
    }
}
