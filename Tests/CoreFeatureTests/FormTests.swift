import CoreFeature
import CorePresentation
import CoreUI
import TestSupport
import Testing

@MainActor
struct FormTests {
    let user: User

    init() async {
        user = await User()
        user.navigator.push(Screen(OrderForm()))
    }

    @Test func completesProposesAndCloses() async throws {
        let folder = try TemporaryFolder()
        let file = try folder.write("Orders/june.csv", "")

        await user.press("p", .tab, .tab, .enter)
        await user.press(.enter)
        await user.press(.right, .enter)
        await user.press(.paste(folder.path("or")), .tab, .tab, .enter)

        #expect(user.screen.contains("peach|pink|large|\(file)"))
        #expect(user.screen.contains("Welcome."))
    }

    @Test func anErrorTakesTheCursorToItsField() async {
        await user.press(.down, .control("s"))

        #expect(user.screen.contains("› Fruit\n           Name a fruit."))
    }

    @Test func aLowWindowScrollsToTheFieldWithTheCursor() async {
        await user.press(.up)

        let lines = user.navigator.frame(width: 40, height: 5).lines
        #expect(lines.contains { $0.contains("› File") })
    }

    @Test func aQuestionIsAnsweredBySubmittingAgain() async {
        await user.press(.paste("durian"), .control("s"))
        #expect(user.screen.contains("It smells. Press Enter to go ahead."))

        await user.press(.enter)
        #expect(user.screen.contains("durian||small|"))
    }

    @Test func escAsksBeforeItDropsALongText() async {
        await user.press(.paste(String(repeating: "plum ", count: 10)), .escape)
        #expect(user.screen.contains("Discard what you have written?"))

        await user.press("n")
        #expect(user.screen.contains("plum plum"))

        await user.press(.escape, "y")
        #expect(user.screen.contains("Welcome."))
    }

    @Test func escQuotesAShortTextAsItLeaves() async {
        await user.press(.paste("plum"), .escape)

        #expect(user.screen.contains("Welcome."))
        #expect(user.screen.contains("Left without saving Fruit 'plum'."))
    }
}
