import CoreFeature
import CorePresentation
import CoreUI
import Testing

@MainActor
struct NavigatorTests {
    let user: User

    init() async {
        user = await User()
        user.navigator.push(Screen(OrderForm()))
    }

    @Test func qIsTextInsideAField() async {
        await user.press("q", "?")

        #expect(!user.navigator.hasQuit)
        #expect(user.screen.contains("Fruit   q?"))
    }

    @Test func qQuitsOutsideAField() async {
        await user.press(.escape, "?")
        #expect(user.screen.contains("Home › Keys"))

        await user.press("q")
        #expect(user.navigator.hasQuit)
    }

    @Test func noScreenIsOpenTwice() {
        user.navigator.push(Screen(Picker.ofNumbers) { _ in })
        user.navigator.push(Screen(OrderForm()))

        #expect(user.screen.hasPrefix(" Home › Order\n"))
    }

    @Test func aScreenWithTypedTextIsNotReplacedByItsTwin() async {
        await user.press(.paste("plum"))

        user.navigator.push(Screen(OrderForm()))
        await user.press(.escape)

        #expect(user.screen.contains("Fruit   plum"))
    }

    @Test func aPickerRepliesOnceItHasClosed() async {
        var answers: [Int] = []
        user.navigator.push(Screen(Picker.ofNumbers) { answers.append($0) })

        await user.press(.down, .enter)

        #expect(answers == [2])
        #expect(user.screen.hasPrefix(" Home › Order\n"))
    }

    @Test func plainLinesFillFieldsAndNameKeys() async {
        for line in ["plum", "blue", "large", "ctrl-s"] {
            await user.navigator.enter(line: line)
        }

        #expect(user.screen.contains("plum|blue|large|"))
    }

    @Test func aPasteOverTheLimitIsRefusedWhole() async {
        await user.press(.paste(String(repeating: "x", count: Navigator.longestPaste + 1)))

        #expect(user.screen.contains("none of it was entered"))
        #expect(!user.screen.contains("xxx"))
    }
}
