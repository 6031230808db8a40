import CoreFeature
import CorePresentation
import CoreUI

/// Presses keys on a navigator whose first screen says "Welcome.", and reads its frames.
@MainActor
struct User {
    let navigator = Navigator()

    init() async {
        navigator.push(Screen(Job("Home") { _ in Report("Welcome.", json: [:]) }))
        await navigator.settle()
    }

    /// The frame is wide, so that no sentence is broken across lines.
    var screen: String {
        navigator.frame(width: 200, height: 24).lines.joined(separator: "\n")
    }

    func press(_ keys: Key...) async {
        for key in keys {
            _ = screen
            navigator.press(key)
            await navigator.settle(includingBackgroundLoads: true)
        }
    }
}

extension Picker<Int> {
    static var ofNumbers: Picker {
        let choices = [
            Choice("One", answer: 1), Choice("Two", answer: 2), Choice("Six", answer: 6),
        ]
        return Picker("Which", question: "How many?", choices: choices)
    }
}
