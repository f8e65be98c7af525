package {{package}};

import java.util.LinkedHashMap;
import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.api.service.LogicPath;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Technique;

/** An example to replace: counts the different techniques that a solve takes. */
@Extension
public final class {{class}} implements RatingScale {
    @Override
    public String id() {
        return "{{id}}";
    }

    @Override
    public String description() {
        return "The number of different techniques in the solve.";
    }

    @Override
    public Rating rate(Position position, Map<String, String> options, Services services) {
        LogicPath path = services.path(position, services.profile());
        Map<String, Integer> uses = new LinkedHashMap<>();
        for (Technique technique : services.profile()) {
            int count = (int) path.steps().stream().filter(step -> step.id().equals(technique.id())).count();
            if (count > 0) {
                uses.put(technique.id(), count);
            }
        }
        String text = uses.size() + (path.isSolved() ? "" : "+");
        return new Rating(uses.size(), text, Map.of("techniques", text), uses);
    }
}
