import CorePresentation

extension Binding {
    /// Typing, pasting and the usual editing keys, for a `TextField`. While it is bound, it gets
    /// every character.
    public static func text(_ event: @escaping (TextEdit) -> Event) -> Binding {
        let hint = KeyHint(
            "ctrl-w ctrl-u ctrl-k",
            "delete a word, to the start, to the end",
            inFooter: false
        )
        var binding = Binding(hint: hint) { key, _ in key.textEdit.map(event) }
        binding.takesText = true
        binding.replaceText = { event(.replace($0)) }
        return binding
    }

    /// The keys of a `SearchField`. To give Enter another meaning, bind it before these.
    @ListBuilder<Binding>
    public static func search(
        _ state: SearchState,
        _ event: @escaping (SearchEvent) -> Event
    ) -> [Binding] {
        if state.isEditing {
            text { edit in event(.edit(edit)) }
            Binding(.enter, "done", event(.submit))
        } else {
            Binding("/", "search", event(.begin))
        }
        if state.canClear {
            Binding(.escape, "clear", event(.clear))
        }
    }
}

extension Key {
    /// What the key does in a text field. The Ctrl keys are the ones that shells use.
    fileprivate var textEdit: TextEdit? {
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
