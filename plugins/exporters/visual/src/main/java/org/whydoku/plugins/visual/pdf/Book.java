package org.whydoku.plugins.visual.pdf;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Look;
import org.whydoku.api.scene.Scenes;
import org.whydoku.api.strategy.Level;
import org.whydoku.plugins.visual.draw.Column;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.toolkit.export.Labels;

/** Sets the parts of a book: title page, contents, chapters of puzzles, hints and answers. Sheets have fewer of them. */
final class Book {
    private record Part(String title, String range, int page) {}

    private final BookPlan plan;
    private final List<Entry> entries;
    private final Pages pages;
    private final Scenes scenes;
    private final Labels labels;
    private final Lettering body;
    private final Lettering heading;
    private final int largestSize;
    private final List<Part> parts = new ArrayList<>();

    Book(BookPlan plan, List<Entry> entries, Pages pages, Scenes scenes, Labels labels) {
        this.plan = plan;
        this.entries = entries;
        this.pages = pages;
        this.scenes = scenes;
        this.labels = labels;
        body = Lettering.plain(plan.largePrint() ? 16 : 9.5);
        heading = Lettering.strong(plan.largePrint() ? 24 : 16);
        largestSize = entries.stream()
                .mapToInt(entry -> entry.puzzle().position().geometry().size())
                .max()
                .orElse(0);
    }

    void write() {
        pages.setFolioSize(plan.largePrint() ? 16 : 8);
        if (plan.titlePage()) {
            titlePage();
        }
        Column contents = plan.chapters() ? contentsPage() : null;
        int from = 0;
        do {
            int to = plan.chapters() ? from : entries.size();
            while (to < entries.size()
                    && entries.get(to).level() == entries.get(from).level()) {
                to++;
            }
            chapter(from, to);
            from = to;
        } while (from < entries.size());
        hints();
        answers();
        if (contents != null) {
            contents(contents);
        }
    }

    private void titlePage() {
        pages.turnUnnumbered();
        double size = Math.min(40, pages.width() / 11);
        pages.moveTo(pages.top() + pages.height() * 0.26);
        pages.paragraph(plan.title(), Lettering.strong(size).inTheMiddle());
        pages.paragraph(
                plan.subtitle(),
                Lettering.plain(Math.max(size * 0.5, body.size())).inTheMiddle());
        pages.paragraph(
                labels.say(entries.size() == 1 ? "count.one" : "count", entries.size()),
                Lettering.muted(Math.max(size * 0.4, body.size())).inTheMiddle());
        pages.moveTo(pages.top() + pages.height() * 0.2);
        pages.paragraph(
                plan.author(),
                Lettering.plain(Math.max(size * 0.5, body.size())).inTheMiddle());
    }

    private Column contentsPage() {
        pages.turn();
        pages.heading(labels.say("contents"), heading, 0);
        Column contents = pages.keepOpen();
        // Each level, the unrated, the hints and the answers may need a line.
        pages.moveTo(pages.top() + (Level.values().length + 3) * 1.25 * body.lineHeight());
        pages.heading(labels.say("how"), heading, 4 * body.lineHeight());
        pages.paragraph(labels.say("how.text"), body);
        return contents;
    }

    private void contents(Column column) {
        for (Part part : parts) {
            String page = Integer.toString(part.page());
            double baseline = column.top() + body.size();
            column.canvas().text(part.title(), column.left(), baseline, body);
            column.canvas().text(part.range(), (column.left() + column.right()) / 2, baseline, body.in("muted"));
            column.canvas().text(page, column.right() - pages.typeface().width(page, body.size()), baseline, body);
            column.moveTo(column.top() + 1.25 * body.lineHeight());
        }
    }

    private void chapter(int from, int to) {
        String title = plan.title();
        if (plan.chapters() && from < to) {
            Level level = entries.get(from).level();
            title = labels.say(level == null ? "chapter.unrated" : "chapter." + level.id());
        }
        List<Tiles.Tile> tiles = new ArrayList<>();
        for (int index = from; index < to; index++) {
            Entry entry = entries.get(index);
            Position position = entry.puzzle().position();
            tiles.add(new Tiles.Tile(
                    entry.caption(index + 1, labels),
                    () -> scenes.of(position, Look.PLAIN.withCandidates(entry.candidates())),
                    scenes.rules(position.geometry()),
                    entry.settersRules(labels)));
        }
        boolean hasCages = entries.subList(from, to).stream()
                .flatMap(entry -> entry.puzzle().position().geometry().constraints().stream())
                .flatMap(constraint -> constraint.figures().stream())
                .anyMatch(figure -> figure.form().equals(Figure.CAGE));
        int perPage = plan.puzzlesOnAPage(largestSize, hasCages);
        String range = (from + 1) + (to > from + 1 ? "–" + to : "");
        new Tiles(pages, plan.typeSize(), Tiles.columnsFor(perPage, pages), perPage).layOut(tiles, part(title, range));
    }

    private void hints() {
        if (entries.stream().anyMatch(entry -> !entry.hint().isEmpty())) {
            part(labels.say("hints"), "").run();
            pages.paragraph(labels.say("hints.text"), body.in("muted"));
            double indent = pages.typeface().width(entries.size() + ". ", body.size());
            for (int index = 0; index < entries.size(); index++) {
                pages.item((index + 1) + ".", indent, entries.get(index).hint(), body);
                pages.moveTo(pages.top() + 0.3 * body.size());
            }
        }
    }

    private void answers() {
        List<Tiles.Tile> tiles = new ArrayList<>();
        for (int index = 0; index < entries.size(); index++) {
            Position answer = entries.get(index).answer();
            if (answer != null) {
                String name = entries.get(index).name(index + 1, labels);
                tiles.add(new Tiles.Tile(name, () -> scenes.of(answer, Look.PLAIN), List.of(), ""));
            }
        }
        if (!tiles.isEmpty()) {
            int across = plan.answersAcross(largestSize);
            int down = Math.max(1, (int) Math.round(0.9 * across * pages.height() / pages.width() - 0.1));
            new Tiles(pages, plan.typeSize(), across, across * down).layOut(tiles, part(labels.say("answers"), ""));
        }
    }

    /** Enters a part in the contents, and returns what starts each of its pages. */
    private Runnable part(String title, String range) {
        int first = pages.number() + 1;
        parts.add(new Part(title, range, first));
        return () -> {
            pages.turn();
            double top = pages.top();
            if (pages.number() == first) {
                pages.bookmark(title);
            }
            pages.paragraph(title, pages.number() == first || !plan.chapters() ? heading : body.in("muted"));
            // The boards lie at the same height on every page.
            pages.moveTo(Math.max(pages.top(), top + heading.lineHeight() + heading.size() * 0.6));
        };
    }
}
