import CorePresentation
import Testing

struct TextInputTests {
    @Test func textIsEditedAtTheCursor() {
        var input = TextInput("pay the ❤️")
        let edits: [TextEdit] = [
            .left, .deleteWord, .insert("a\nb "), .start, .deleteForward, .right, .insert("!"),
        ]

        for edit in edits {
            input.apply(edit)
        }

        #expect(input.text == "a!y a b ❤️")
    }

    @Test func aLongTextIsKeptWhole() {
        var input = TextInput()

        input.apply(.insert(String(repeating: "x", count: 20_000)))

        #expect(input.text.count == 20_000)
    }

    @Test func severalLinesKeepTheirBreaksAndAreEditedOneAtATime() {
        var input = TextInput("", isMultiline: true)

        input.apply(.insert("one\r\n\ntwo\u{1B}"))
        #expect(input.text == "one\n\ntwo�")

        input.apply(.deleteToStart)
        #expect(input.text == "one\n\n")
    }

    @Test func aSearchCanBeClearedOnlyWhenItHoldsSomething() {
        var search = SearchState(isEditing: true)
        #expect(!search.canClear)

        search.apply(.edit(.insert("a")))
        #expect(search.canClear)

        search.apply(.clear)
        #expect(search == SearchState(isEditing: true))
    }
}
