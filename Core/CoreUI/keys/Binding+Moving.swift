import CorePresentation

extension Binding {
    /// The arrow, page, Home and End keys, and `j`, `k`, `g` and `G`, for a `Table` or a `Scroll`.
    /// The wheel and a click on a row move too.
    public static func move(_ event: @escaping (Move) -> Event) -> [Binding] {
        let arrows = KeyHint("↑↓", "move")
        let letters = KeyHint("up down k j", "move a line", inFooter: false)
        let pages = KeyHint("pageup pagedown", "move a page", inFooter: false)
        let ends = KeyHint("home end g G", "go to either end", inFooter: false)

        return [
            move(arrows, back: [.up], forward: [.down], event: event) { _ in 1 },
            move(letters, back: ["k"], forward: ["j"], event: event) { _ in 1 },
            move(pages, back: [.pageUp], forward: [.pageDown], event: event) { viewport in
                // One row of the old page stays in view, so that the reader keeps their place.
                max(1, viewport.height - 1)
            },
            move(ends, back: [.home, "g"], forward: [.end, "G"], event: event) { _ in Move.farthest
            },
            mouse(event),
        ]
    }

    private static func mouse(_ event: @escaping (Move) -> Event) -> Binding {
        clicks { pointer, viewport in
            switch pointer {
            case .row(let rows), .wheel(let rows):
                event(Move(by: rows, from: viewport.offset, limit: viewport.lastOffset))
            case .key, .field, .tab:
                nil
            }
        }
    }

    private static func move(
        _ hint: KeyHint,
        back: [Key],
        forward: [Key],
        event: @escaping (Move) -> Event,
        distance: @escaping (Viewport) -> Int
    ) -> Binding {
        Binding(hint: hint) { key, viewport in
            guard back.contains(key) || forward.contains(key) else { return nil }

            let rows = back.contains(key) ? -distance(viewport) : distance(viewport)
            return event(Move(by: rows, from: viewport.offset, limit: viewport.lastOffset))
        }
    }
}
