#include "games/river/view/chart.h"

#include "base/numbers.h"

enum {
    HEADER_ROWS = 1,
    LEGEND_ROWS = 2,
    SIDE_MARGIN = 1,
    MOST_PITCH_ACROSS = 12,
    SPARSE_COLUMN = 5, // with more nodes in a column, drawing every edge would only be a blur

    LEAST_WIDTH = 30,
    LEAST_HEIGHT = 8,
};

enum marking {
    MARK_HERE,
    MARK_SHORTEST,
    MARK_LONGER,
    MARK_DEAD_END,
};

static const struct {
    uint32_t glyph;
    char ascii;
    enum role role;
    const char *name;
} markings[] = {
    [MARK_HERE] = {U'◆', '@', ROLE_ACCENT, "here"},
    [MARK_SHORTEST] = {U'●', '*', ROLE_GOOD, "shortest"},
    [MARK_LONGER] = {U'○', 'o', ROLE_MUTED, "longer"},
    [MARK_DEAD_END] = {U'×', 'x', ROLE_BAD, "dead end"},
};

// After a fatal crossing, the position that it was made from.
static struct ferry last_safe_position(const struct river *river) {
    return river->peril == PERIL_NONE ? river->ferry : ferry_cross(river->ferry, river->last_load);
}

// Stacks one column in half steps, centred on its shortest routes. Returns how many it holds.
static int stack_column(struct chart *chart, const struct graph *graph, int column) {
    int nodes[GRAPH_NODE_COUNT];
    int count = 0;
    int first = -1;
    int last = -1;
    for (int node = 0; node < GRAPH_NODE_COUNT; node++) {
        if (graph->from_start[node] != column)
            continue;
        if (graph_is_on_shortest_route(graph, node)) {
            first = first < 0 ? count : first;
            last = count;
        }
        nodes[count++] = node;
    }
    const int middle = first < 0 || count > SPARSE_COLUMN ? count - 1 : first + last;
    for (int i = 0; i < count; i++)
        chart->places[nodes[i]] = (struct point){column, 2 * i - middle};
    return count;
}

// Where a picture of this length starts in a window: centred if it fits, else following the focus.
static int scroll(int length, int window, int focus) {
    return length <= window ? (window - length) / 2
                            : clamp_int(window / 2 - focus, window - length, 0);
}

void chart_plan(struct chart *chart, const struct river *river, struct size room) {
    const struct graph *graph = &river->graph;
    *chart = (struct chart){0};
    int columns = 0;
    int fullest = 1;
    for (int count; (count = stack_column(chart, graph, columns)) > 0; columns++)
        fullest = max_int(fullest, count);
    int top = 0;
    int bottom = 0;
    for (int node = 0; node < GRAPH_NODE_COUNT; node++) {
        top = min_int(top, chart->places[node].y);
        bottom = max_int(bottom, chart->places[node].y);
    }

    chart->size =
        (struct size){max_int(room.width, LEAST_WIDTH), max_int(room.height, LEAST_HEIGHT)};
    const int overhang = river->puzzle.everyone.priests < 10 ? SIDE_MARGIN : SIDE_MARGIN + 1;
    const struct size window = {chart->size.width - 2 * overhang,
                                chart->size.height - HEADER_ROWS - LEGEND_ROWS - 2};
    const int rows_each = 2 * (window.height - 1) / max_int(bottom - top, 1);
    chart->labelled = rows_each >= 2;
    const int across = clamp_int((window.width - 1) / max_int(columns - 1, 1),
                                 chart->labelled ? 2 * overhang + 3 : 4, MOST_PITCH_ACROSS);
    const int down = clamp_int(rows_each, 1, across * 4 / 5);
    chart->sparse = fullest <= SPARSE_COLUMN;

    for (int node = 0; node < GRAPH_NODE_COUNT; node++)
        chart->places[node] = (struct point){chart->places[node].x * across,
                                             (chart->places[node].y - top) * down / 2};
    const struct point focus = chart->places[graph_node(last_safe_position(river))];
    const struct point origin = {
        overhang + scroll((columns - 1) * across + 1, window.width, focus.x),
        HEADER_ROWS + 1 + scroll((bottom - top) * down / 2 + 1, window.height, focus.y)};
    chart->goes_on = origin.x + (columns - 1) * across >= chart->size.width;
    for (int node = 0; node < GRAPH_NODE_COUNT; node++) {
        chart->places[node].x += origin.x;
        chart->places[node].y += origin.y;
    }
}

// Braille gives a cell two columns of four dots. ASCII makes do with a stroke at the right height.
static void plot(struct canvas *canvas, struct point dot, struct style style) {
    static const uint8_t braille[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    const uint32_t no_dots = U'⠀';
    struct cell *cell = dot.x < 0 || dot.y < 0 ? NULL : canvas_cell(canvas, dot.x / 2, dot.y / 4);
    if (!cell)
        return;
    const bool joins = (cell->glyph & ~0xffU) == no_dots && paint_equal(cell->style.ink, style.ink);
    const uint32_t dots = (joins ? cell->glyph : no_dots) | braille[dot.y % 4][dot.x % 2];
    *cell = (struct cell){canvas_glyph(canvas, dots, "'--."[dot.y % 4]), style};
}

static void draw_line(struct canvas *canvas, struct point from, struct point to,
                      struct style style) {
    if (from.y == to.y) {
        canvas_fill(canvas, (struct rect){min_int(from.x, to.x), from.y, abs(to.x - from.x), 1},
                    U'─', style);
        return;
    }
    const struct point span = {2 * (to.x - from.x), 4 * (to.y - from.y)};
    const int steps = max_int(abs(span.x), abs(span.y));
    for (int i = 0; i <= steps; i++)
        plot(canvas,
             (struct point){2 * from.x + 1 + span.x * i / steps,
                            4 * from.y + 2 + span.y * i / steps},
             style);
}

// Those edges at a node that lie on a shortest route, or the others.
static void draw_edges(const struct chart *chart, const struct river *river, struct canvas *canvas,
                       int node, bool shortest) {
    const struct graph *graph = &river->graph;
    const struct ferry ferry = graph_ferry(node);
    const bool here = node == graph_node(last_safe_position(river));
    const struct loads edges = graph_edges(&river->puzzle, ferry);
    for (int i = 0; i < edges.count; i++) {
        const int next = graph_node(ferry_cross(ferry, edges.items[i]));
        const bool onward = graph->from_start[next] > graph->from_start[node];
        const bool on_route =
            graph_is_on_shortest_route(graph, node) && graph_is_on_shortest_route(graph, next);
        if (on_route == shortest && (chart->sparse ? onward : here))
            draw_line(canvas, chart->places[node], chart->places[next],
                      style_of(on_route ? ROLE_GOOD : ROLE_MUTED));
    }
}

static void put_marking(struct canvas *canvas, struct point at, enum marking marking) {
    canvas_put(canvas, at.x, at.y,
               canvas_glyph(canvas, markings[marking].glyph, markings[marking].ascii),
               style_bold(markings[marking].role));
}

static void draw_numbers(struct canvas *canvas, struct point at, struct party left) {
    const int x = at.x - (left.priests < 10 ? 1 : 2);
    int next = canvas_print(canvas, x, at.y + 1, style_of(ROLE_PRIEST), "%d", left.priests);
    next = canvas_text(canvas, next, at.y + 1, style_of(ROLE_MUTED), "/");
    canvas_print(canvas, next, at.y + 1, style_of(ROLE_DEVIL), "%d", left.devils);
}

static void draw_nodes(const struct chart *chart, const struct river *river,
                       struct canvas *canvas) {
    const struct graph *graph = &river->graph;
    const int here = graph_node(last_safe_position(river));
    bool dead_ends[GRAPH_NODE_COUNT];
    graph_find_dead_ends(graph, &river->puzzle, dead_ends);
    for (int node = 0; node < GRAPH_NODE_COUNT; node++) {
        if (graph->from_start[node] == GRAPH_UNREACHED)
            continue;
        const enum marking off_route = dead_ends[node] ? MARK_DEAD_END : MARK_LONGER;
        const enum marking marking =
            graph_is_on_shortest_route(graph, node) ? MARK_SHORTEST : off_route;
        put_marking(canvas, chart->places[node], node == here ? MARK_HERE : marking);
        if (chart->labelled)
            draw_numbers(canvas, chart->places[node], graph_ferry(node).left);
    }
}

static void draw_brackets(struct canvas *canvas, struct point at, const char pair[2],
                          enum role role) {
    canvas_put(canvas, at.x - 1, at.y, (uint32_t)pair[0], style_bold(role));
    canvas_put(canvas, at.x + 1, at.y, (uint32_t)pair[1], style_bold(role));
}

static void draw_legend(const struct chart *chart, struct canvas *canvas) {
    const struct rect area = {0, canvas->height - LEGEND_ROWS, canvas->width, LEGEND_ROWS};
    canvas_fill(canvas, area, ' ', style_of(ROLE_PLAIN));
    const int gap = canvas->width >= 50 ? 3 : 1;
    int width = -gap;
    for (int i = 0; i < COUNT_OF(markings); i++)
        width += 2 + text_width(markings[i].name) + gap;
    int x = max_int(0, (canvas->width - width) / 2);
    for (int i = 0; i < COUNT_OF(markings); i++) {
        put_marking(canvas, (struct point){x, area.y}, (enum marking)i);
        x = canvas_text(canvas, x + 2, area.y, style_of(ROLE_MUTED), markings[i].name) + gap;
    }
    canvas_text_centred(canvas, area.y + 1, style_of(ROLE_MUTED),
                        chart->labelled ? "priests/devils still on the left bank"
                                        : "a column for each crossing");
}

void chart_draw(const struct chart *chart, const struct river *river, struct party load,
                struct canvas *canvas) {
    for (int pass = 0; pass < 2; pass++)
        for (int node = 0; node < GRAPH_NODE_COUNT; node++)
            if (river->graph.from_start[node] != GRAPH_UNREACHED)
                draw_edges(chart, river, canvas, node, pass == 1);
    draw_nodes(chart, river, canvas);

    const int here = graph_node(last_safe_position(river));
    if (river->graph.from_start[here] != GRAPH_UNREACHED)
        draw_brackets(canvas, chart->places[here], "[]", ROLE_ACCENT);
    const struct ferry next = ferry_cross(river->ferry, load);
    if (party_size(load) > 0 && puzzle_peril(&river->puzzle, next, load) == PERIL_NONE)
        draw_brackets(canvas, chart->places[graph_node(next)], "()", ROLE_PLAN);

    canvas_fill(canvas, (struct rect){0, 0, canvas->width, HEADER_ROWS}, ' ', style_of(ROLE_PLAIN));
    canvas_text_centred(canvas, 0, style_bold(ROLE_PLAIN), "Every safe position");
    if (chart->goes_on)
        canvas_text(canvas, canvas->width - 7, 0, style_of(ROLE_MUTED), "more →");
    draw_legend(chart, canvas);
}

struct party chart_load_at(const struct chart *chart, const struct river *river,
                           struct point cell) {
    const struct loads edges = graph_edges(&river->puzzle, river->ferry);
    for (int i = 0; i < edges.count; i++) {
        const struct point at =
            chart->places[graph_node(ferry_cross(river->ferry, edges.items[i]))];
        if (rect_contains((struct rect){at.x - 1, at.y, 3, chart->labelled ? 2 : 1}, cell))
            return edges.items[i];
    }
    return (struct party){0};
}
