import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI
import TestSupport
import Testing

@MainActor
struct TextAreaTests {
    let user: User
    let desktop = FakeDesktop()

    init() async {
        user = await User()
        user.navigator.desktop = desktop
        user.navigator.push(Screen(NoteForm()))
        await user.press(.down)
    }

    @Test func keepsTypedAndPastedLines() async {
        await user.press(.paste("one\ntwo"), .control("n"), "3", .up, "!", .enter)

        #expect(user.screen.contains(#""one\nt!wo\n3""#))
    }

    @Test func wrapsBetweenWordsAndPlacesTheCursor() async {
        await user.press(.paste("one two three four five"))

        let frame = user.navigator.frame(width: 30, height: 14)

        #expect(frame.lines[4].hasSuffix("│ one two three"))
        #expect(frame.lines[5].hasSuffix("│ four five"))
        #expect(frame.cursor?.y == 5)
        #expect(frame.cursor?.x == frame.lines[5].count)
    }

    @Test func inPlainModeABackslashContinuesTheText() async {
        for line in ["one\\", "\\", "end"] {
            await user.navigator.enter(line: line)
        }

        #expect(user.screen.contains(#""one\n\nend""#))
    }

    @Test func takesWhatTheEditorSaved() async {
        desktop.editor = { text in text + " and ivy" }

        await user.press(.paste("fern"), .control("o"))

        #expect(user.screen.contains("fern and ivy"))
    }

    @Test func anEditorThatFailsLeavesTheText() async {
        desktop.editor = { _ in throw Fault("The editor failed.", remedy: "Try again.") }

        await user.press(.paste("fern"), .control("o"))

        #expect(user.screen.contains("│ fern"))
        #expect(user.screen.contains("The editor failed."))
    }

    @Test func quittingAsksFirstAndThenHandsTheTextOver() async {
        let text = "a long note that took some time to write"
        await user.press(.paste(text), .control("c"))
        #expect(!user.navigator.hasQuit)

        await user.press(.control("c"))
        #expect(user.navigator.hasQuit)
        #expect(user.navigator.unsavedTexts == ["Left 'Note' without saving Text '\(text)'."])
    }

    @Test func aClickMovesToAnotherField() async {
        _ = user.screen

        user.navigator.click(x: 4, y: 2)

        #expect(user.screen.contains("› Title"))
    }
}
