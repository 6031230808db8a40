import CoreDomain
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
        let ownBindings = (snapshot?.bindings ?? []).map { binding in
            binding.performingSystemAction { action in
                { self.perform(action) }
            }
        }
        return KeyMap(ownBindings + standardBindings)
    }

    /// The keys that work on every screen that gives them no other meaning.
    @ListBuilder<KeyBinding>
    private var standardBindings: [KeyBinding] {
        if let history = undoHistory {
            KeyBinding("u", "undo", { self.take(.undo, in: history) })
            KeyBinding("U", "redo", { self.take(.redo, in: history) }, inFooter: false)
        }
        KeyBinding(":", "go to", showPalette, inFooter: isAtMenu)
        KeyBinding("?", "keys", showHelp)
        if stack.count > 1 {
            KeyBinding(.escape, "back", leaveScreen)
        }
        quitBinding
        KeyBinding(.control("p"), "go to anything, also while typing", showPalette, inFooter: false)
        KeyBinding(.f1, "keys, also while typing", showHelp, inFooter: false)
        // `press` handles this key itself, so that nothing can take it. It is here for help.
        KeyBinding(.control("c"), "quit, also while typing", {}, inFooter: false)
    }

    @ListBuilder<KeyBinding>
    private func helpBindings(offset: Int) -> [KeyBinding] {
        KeyBinding(.escape, "close", closeOverlay)
        KeyBinding("?", "close", closeOverlay, inFooter: false)
        KeyBinding(.control("p"), "go to anything", showPalette, inFooter: false)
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
        KeyBinding("q", "quit", quit, inFooter: stack.count == 1)
    }

    private var isAtMenu: Bool {
        stack.count == 1 && stack.last?.featureIndex == nil
    }

    private func showHelp() {
        overlay = .help(offset: 0)
    }

    private func closeOverlay() {
        overlay = nil
    }
}
