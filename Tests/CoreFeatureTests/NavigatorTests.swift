import CoreFeature
import CorePresentation
import CoreUI
import TestSupport
import Testing

@MainActor
struct NavigatorTests {
    struct OrderForm: Form {
        enum Field { case fruit, colour, size, file }

        let title = "Order"
        let fields = [
            FormField(Field.fruit, "Fruit"), FormField(.colour, "Colour"),
            FormField(.size, "Size", .choice(["small", "large"])),
            FormField(.file, "File", .path),
        ]

        func submit(_ values: FormValues<Field>) async throws -> [String] {
            guard !values[.fruit].isEmpty else {
                throw FormProblem("Name a fruit.", at: Field.fruit)
            }
            if values[.fruit] == "durian" { try values.confirm("It smells.", at: .fruit) }
            return [values[.fruit], values[.colour], values[.size], values[.file]]
        }

        func notice(for order: [String]) -> String { order.joined(separator: "|") }

        func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
            field == .fruit ? ["pear", "peach"].filter { $0.hasPrefix(values[.fruit]) } : []
        }

        func proposals(after field: Field, in values: FormValues<Field>) async throws -> [Field:
            String]
        {
            values[.fruit] == "peach" ? [.colour: "pink"] : [:]
        }
    }

    let navigator = Navigator()

    init() {
        navigator.push(Screen(Job("Home") { _ in Report("Welcome.", json: [:]) }))
        navigator.push(Screen(OrderForm()))
    }

    var screen: String { navigator.frame(width: 200, height: 24).lines.joined(separator: "\n") }

    func press(_ keys: Key...) async {
        for key in keys {
            navigator.press(key)
            await navigator.settle()
        }
    }

    @Test func aFormCompletesProposesAndCloses() async throws {
        let folder = try TemporaryFolder()
        let file = try folder.write("Orders/june.csv", "")
        await press(
            "p",
            .tab,
            .tab,
            .enter,
            .enter,
            .right,
            .enter,
            .paste(folder.path("or")),
            .tab,
            .tab,
            .enter
        )
        #expect(screen.contains("peach|pink|large|\(file)") && screen.contains("Welcome."))
    }

    @Test func anErrorTakesTheCursorToItsField() async {
        await press(.down, .control("s"))
        #expect(screen.contains("› Fruit\n           Name a fruit."))
    }

    @Test func aLowWindowScrollsToTheFieldWithTheCursor() async {
        await press(.up)
        #expect(navigator.frame(width: 40, height: 5).lines.contains { $0.contains("› File") })
    }

    @Test func escAsksBeforeItThrowsALongTextAway() async {
        await press(.paste(String(repeating: "plum ", count: 10)), .escape)
        #expect(screen.contains("Discard what you have written?"))
        await press("n")
        #expect(screen.contains("plum plum"))
        await press(.escape, "y")
        #expect(screen.contains("Welcome."))
    }

    @Test func aQuestionIsAnsweredBySubmittingAgain() async {
        await press(.paste("durian"), .control("s"))
        #expect(screen.contains("It smells. Press Enter to go ahead."))
        await press(.enter)
        #expect(screen.contains("durian||small|"))
    }

    @Test func qQuitsOnlyOutsideATextField() async {
        await press("q", "?")
        #expect(!navigator.hasQuit && screen.contains("Fruit   q?"))
        await press(.escape, "?")
        #expect(screen.contains("Home › Keys"))
        await press("q")
        #expect(navigator.hasQuit)
    }

    @Test func noScreenIsOpenTwice() {
        navigator.push(
            Screen(Picker("Which", question: "?", choices: [.init("One", answer: 1)])) { _ in }
        )
        navigator.push(Screen(OrderForm()))
        #expect(screen.hasPrefix(" Home › Order\n"))
    }

    @Test func aPickerRepliesOnceItHasClosed() async {
        let choices = [Picker.Choice("One", answer: 1), .init("Two", answer: 2)]
        var answers: [Int] = []
        navigator.push(
            Screen(Picker("Which", question: "How many?", choices: choices)) { answers.append($0) }
        )
        await press(.down, .enter)
        #expect(answers == [2] && screen.hasPrefix(" Home › Order\n"))
    }

    @Test func plainLinesFillFieldsAndNameKeys() async {
        for line in ["plum", "blue", "large", "ctrl-s"] { await navigator.enter(line: line) }
        #expect(screen.contains("plum|blue|large|"))
    }
}
