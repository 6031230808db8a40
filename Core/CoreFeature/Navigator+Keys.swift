import CorePresentation
import CoreUI

extension Navigator {
    typealias KeyBinding = Binding<Screen.Action>

    var currentKeyMap: KeyMap<Screen.Action> {
        keyMap(for: top?.snapshot())
    }

    /// The keys that work now: an overlay's, or else the top screen's.
    func keyMap(for snapshot: Screen.Snapshot?) -> KeyMap<Screen.Action> {
        switch overlay {
        case nil: screenKeyMap(for: snapshot)
        case .help(let offset): KeyMap(helpBindings(offset: offset))
        case .question(_, let yes): KeyMap(questionBindings(yes: yes))
        }
    }

    func screenKeyMap(for snapshot: Screen.Snapshot?) -> KeyMap<Screen.Action> {
        KeyMap((snapshot?.bindings ?? []) + standardBindings)
    }

    /// The keys that work on every screen that gives them no other meaning.
    @ListBuilder<KeyBinding>
    private var standardBindings: [KeyBinding] {
        KeyBinding("?", "keys", showHelp)
        if stack.count > 1 {
            KeyBinding(.escape, "back", leaveScreen)
        }
        quitBinding
        KeyBinding(.f1, "keys, also while typing", showHelp, inFooter: false)
        // `press` handles this key itself, so that nothing can take it. It is here for help.
        KeyBinding(.control("c"), "quit, also while typing", {}, inFooter: false)
    }

    @ListBuilder<KeyBinding>
    private func helpBindings(offset: Int) -> [KeyBinding] {
        KeyBinding(.escape, "close", closeOverlay)
        KeyBinding("?", "close", closeOverlay, inFooter: false)
        quitBinding
        KeyBinding.move { move in
            { self.overlay = .help(offset: move.applied(to: offset)) }
        }
    }

    private func questionBindings(yes: @escaping Screen.Action) -> [KeyBinding] {
        let agree = {
            self.closeOverlay()
            yes()
        }
        return [
            KeyBinding("y", "yes", agree),
            KeyBinding("n", "no", closeOverlay),
            KeyBinding(.escape, "no", closeOverlay, inFooter: false),
        ]
    }

    private var quitBinding: KeyBinding {
        KeyBinding("q", "quit", { self.hasQuit = true }, inFooter: stack.count == 1)
    }

    private func showHelp() {
        overlay = .help(offset: 0)
    }

    private func closeOverlay() {
        overlay = nil
    }

    /// Goes back. It asks before it drops a long text, and quotes a short one as it goes.
    private func leaveScreen() {
        guard let text = top?.store.unsavedText else { return back() }
        if text.isWorthAsking {
            ask("Discard what you have written?", yes: back)
        } else {
            back()
            show(Notice("Left without saving \(text.quoted)."))
        }
    }
}
