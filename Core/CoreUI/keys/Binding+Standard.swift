import CorePresentation

extension Binding {
    /// The arrow, page, Home and End keys, and `j`, `k`, `g` and `G`, for a `Table` or a `Scroll`.
    public static func move(_ event: @escaping (Move) -> Event) -> [Binding] {
        func binding(_ hint: KeyHint, _ steps: @escaping (_ page: Int) -> [Key: Int]) -> Binding {
            Binding(hint: hint) { key, viewport in
                steps(max(1, viewport.height - 1))[key].map {
                    event(Move(by: $0, from: viewport.offset, limit: viewport.lastOffset))
                }
            }
        }
        let far = 1_000_000_000
        return [
            binding(KeyHint("↑↓", "move")) { _ in [.up: -1, .down: 1] },
            binding(KeyHint("up down k j", "move a line", inFooter: false)) { _ in
                ["k": -1, "j": 1]
            },
            binding(KeyHint("pageup pagedown", "move a page", inFooter: false)) {
                [.pageUp: -$0, .pageDown: $0]
            },
            binding(KeyHint("home end g G", "go to either end", inFooter: false)) { _ in
                [.home: -far, .end: far, "g": -far, "G": far]
            },
        ]
    }

    /// Typing, pasting and the usual editing keys, for a `TextField`. While it is bound, it gets every character.
    public static func text(_ event: @escaping (TextEdit) -> Event) -> Binding {
        let hint = KeyHint(
            "ctrl-w ctrl-u ctrl-k",
            "delete a word, to the start, to the end",
            inFooter: false
        )
        return Binding(hint: hint, takesText: true) { key, _ in key.edit.map(event) }
    }

    /// The keys of a `SearchField`. To give Enter another meaning, bind it before these.
    @ListBuilder<Binding>
    public static func search(_ state: SearchState, _ event: @escaping (SearchEvent) -> Event)
        -> [Binding]
    {
        if state.isEditing {
            text { event(.edit($0)) }
            Binding(.enter, "done", event(.submit))
        } else {
            Binding("/", "search", event(.begin))
        }
        if state.canClear { Binding(.escape, "clear", event(.clear)) }
    }
}

extension Key {
    fileprivate var edit: TextEdit? {
        switch self {
        case .character(let character): .insert(String(character))
        case .paste(let text): .insert(text)
        case .left, .control("b"): .left
        case .right, .control("f"): .right
        case .home, .control("a"): .start
        case .end, .control("e"): .end
        case .backspace: .deleteBackward
        case .delete, .control("d"): .deleteForward
        case .control("w"): .deleteWord
        case .control("u"): .deleteToStart
        case .control("k"): .deleteToEnd
        default: nil
        }
    }
}
