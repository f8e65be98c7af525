package {{package}};

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.whydoku.testkit.PluginTester;
import org.whydoku.testkit.TestReport;

class {{class}}Test {
    @Test
    void behavesOnGeneratedPositions() {
        TestReport report = PluginTester.of({{class}}::new).run().assertPassed();

        assertTrue(report.trial("{{id}}").fired() > 0, report::toString);
    }
}
