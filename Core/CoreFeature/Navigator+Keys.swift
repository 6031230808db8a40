import CorePresentation
import CoreUI

extension Navigator {
    /// Whether the cursor is in a field whose text must not be shown.
    package var isTypingSecret: Bool { keyMap(top?.face()).field?.isSecret == true }

    /// Whether the key would go into a text field.
    package func isText(_ key: Key) -> Bool {
        keyMap(top?.face()).field?.event(key, viewport) != nil
    }

    package func press(_ key: Key) {
        notice = nil
        if key == .control("c") { hasQuit = true }
        keyMap(top?.face()).event(for: key, in: viewport)?()
        changed()
    }

    /// Takes a line as plain mode reads it: the name of a key, a character, or the text for a field and then Enter.
    package func enter(line: String) async {
        if let key = line.isEmpty ? .enter : Key(name: line) {
            press(key)
        } else if isText(.paste(line)) {
            for key in [.end, .control("u"), Key.paste(line)] { press(key) }
            await settle()
            press(.enter)
        } else if line.count == 1, let character = line.first {
            press(.character(character))
        } else {
            show(
                Notice(
                    UsageError("'\(line)' is not a key. Type one key to a line, or ? to list them.")
                )
            )
        }
        await settle()
    }

    func keyMap(_ face: Screen.Face?) -> KeyMap<Screen.Action> {
        switch overlay {
        case nil: KeyMap((face?.bindings ?? []) + standardBindings)
        case .help(let offset):
            KeyMap(
                [dismiss(.escape, "close"), dismiss("?", "close", inFooter: false), quit]
                    + Binding.move { move in
                        { self.overlay = .help(offset: move.applied(to: offset)) }
                    }
            )
        case .question(_, let yes):
            KeyMap([
                dismiss("y", "yes", then: yes), dismiss("n", "no"),
                dismiss(.escape, "no", inFooter: false),
            ])
        }
    }

    /// The keys that work on every screen that gives them no other meaning.
    @ListBuilder<Binding<Screen.Action>>
    var standardBindings: [Binding<Screen.Action>] {
        Binding<Screen.Action>("?", "keys") { self.overlay = .help(offset: 0) }
        if stack.count > 1 { Binding<Screen.Action>(.escape, "back", back) }
        quit
        Binding<Screen.Action>(
            .f1,
            "keys, also while typing",
            { self.overlay = .help(offset: 0) },
            inFooter: false
        )
        Binding<Screen.Action>(.control("c"), "quit, also while typing", {}, inFooter: false)
    }

    private var quit: Binding<Screen.Action> {
        Binding("q", "quit", { self.hasQuit = true }, inFooter: stack.count == 1)
    }

    private func dismiss(
        _ key: Key,
        _ label: String,
        inFooter: Bool = true,
        then action: @escaping Screen.Action = {}
    )
        -> Binding<Screen.Action>
    {
        let close = {
            self.overlay = nil
            action()
        }
        return Binding(key, label, close, inFooter: inFooter)
    }
}
