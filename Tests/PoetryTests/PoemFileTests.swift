import TestSupport
import Testing

@testable import Poetry

struct PoemFileTests {
    /// Each poem as `title|poet|text`.
    func read(_ text: String, title: String? = nil, author: String? = nil) async throws -> [String]
    {
        let request = ImportRequest(
            paths: [try TemporaryFolder().write("poem", text)],
            title: title,
            author: author
        )
        return try await FilePoems(request: request).allPoems().get().poems.map {
            "\($0.title)|\($0.author)|\($0.text)"
        }
    }

    @Test(arguments: [
        "Dusk\nby John Clare\n\nOne\n  two",
        "\r\nDusk\r\n\r\nBy John Clare\r\n\r\nOne\r\n  two\r\n",
        "Dusk\nJohn Clare\n\nOne\n  two", "  Dusk\n\n  John Clare (1793-1864)\n\n  One\n    two",
        "Dusk\n====\n\nby\n\nJohn Clare\n\nOne\n  two", "Dusk, by John Clare\n\nOne\n  two",
        "AUTHOR: John Clare\nTitle: Dusk\nOne\n  two", "Dusk\n\nOne\n  two\n\n    — John Clare",
        "Dusk\nby John Clare\nOne\n  two",
        "\u{1B}[32mDusk\u{1B}[m\nby\u{A0}John Clare\n\nOne\n\u{A0} two",
        "# Dusk\n*by John Clare*\n\nOne<br>\n&nbsp;&nbsp;two",
        "# Dusk\n## John Clare\n\n> **One**\\\n>   two",
        "# Dusk\n\n**Author:** John Clare\n\n```\nOne\n  two\n```",
        "---\ntitle: \"Dusk\"\ndate: 1820\nauthor: John Clare\n---\nOne  \n  two",
    ])
    func readsTheTopLines(text: String) async throws {
        #expect(try await read(text) == ["Dusk|John Clare|One\n  two"])
    }

    @Test(arguments: [
        "Death by Water\n\nOne", "Stopping by Woods on a Snowy Evening\n\nOne",
        "Dusk\n\nPart One\n\nOne",
        "Dusk\n\nI\n\nOne", "The day is done\nand so am I\n\nOne", "Dusk\n\nFor Mary\n\nOne",
        "Dusk\n\nAlone\n\nOne", "we walked\nby the river\n\nall day",
        "Dusk\n\nI MET A TRAVELLER\n\nOne",
        "Dusk\n\nCOLD WINDS BLOW\n\nOne", "Dusk\n\nOne\n— Nobody",
        "Dusk\n\nOne\n\n— And Never Came",
        "Dusk\n\nTyger Tyger\n\nOne", "Lines\nComposed Near Tintern Abbey\n\nOne",
    ])
    func takesNothingElseForAPoet(text: String) async throws {
        #expect(try await read(text) == [])
    }

    @Test func whatTheUserGivesWinsAndCostsNoLine() async throws {
        #expect(try await read("One\n\ntwo", title: "T", author: "A") == ["T|A|One\n\ntwo"])
        #expect(try await read("One\ntwo", author: "A") == ["One|A|One\ntwo"])
        #expect(
            try await read("Dusk\nby John Clare\n\nOne", title: "T", author: "Clare") == [
                "T|Clare|One"
            ]
        )
    }

    @Test func headingsPartPoemsButNumbersDoNot() async throws {
        #expect(
            try await read("# Poems\nby John Clare\n\n## A\none\n## B\ntwo") == [
                "A|John Clare|one", "B|John Clare|two",
            ]
        )
        #expect(
            try await read("# A\nby John Clare\n\n## I\none\n\n## II\ntwo") == [
                "A|John Clare|I\none\n\nII\ntwo"
            ]
        )
    }

    @Test(arguments: [
        "Lord B*** met Lady C*** there", "Mr. ____ and Mrs. ____", "a_b_c", "2 * 3 * 4",
    ])
    func marksThatAreNoEmphasisStay(line: String) async throws {
        #expect(
            try await read("# A\nby John Clare\n\n\(line), _so_") == ["A|John Clare|\(line), so"]
        )
    }

    @Test func aStatedPoetComesBeforeAGuessedOne() async throws {
        #expect(
            try await read(
                "# Poems\nby John Clare\n\n## A by Loch Lomond\none\n## B\n\nSilent Night\n\ntwo"
            ) == [
                "A by Loch Lomond|John Clare|one", "B|John Clare|Silent Night\n\ntwo",
            ]
        )
        #expect(
            try await read("A\nLondon Bridge\n\none\n\n— John Clare") == [
                "A|John Clare|London Bridge\n\none"
            ]
        )
        #expect(
            try await read("Elegy\nin a yard\nby John Clare\n\none") == [
                "Elegy in a yard|John Clare|one"
            ]
        )
        #expect(
            try await read("%\nOne\n-- George Gordon, Lord Byron") == [
                "One|George Gordon, Lord Byron|One"
            ]
        )
    }

    @Test func readsFortunes() async throws {
        #expect(
            try await read(
                "%\nOne\n\t\t-- John Clare\n%\n__\u{8}\u{8}No name\n%\nTwo\n -- John Keats, \"Letters\"\n%\n"
            ) == [
                "One|John Clare|One", "No name|Anonymous|No name",
                "Two|John Keats|Two\n -- \"Letters\"",
            ]
        )
    }

    @Test func unwrapsAGutenbergText() async throws {
        let text = """
            Terms of use

            Title: Dusk
                   and Dawn
            Author: John Clare

            *** START OF THE PROJECT GUTENBERG EBOOK DUSK ***

            Produced by a scanner
            and a program.

            DUSK AND DAWN.

            By John Clare

              One
                two

            End of Project Gutenberg's Dusk

            *** END OF THE PROJECT GUTENBERG EBOOK DUSK ***
            More terms
            """
        #expect(try await read(text) == ["Dusk and Dawn|John Clare|One\n  two"])
    }

    @Test(arguments: [
        "One\n— Nobody", "One\n\n— And Never Came", "By Charles River\nI stood", "by night\n\nOne",
    ])
    func aLineThatIsNotTheGivenPoetStays(verse: String) async throws {
        for title in ["Dusk", "# Dusk"] {
            #expect(
                try await read("\(title)\n\n\(verse)", author: "Keats") == ["Dusk|Keats|\(verse)"]
            )
        }
        #expect(
            try await read("Dusk\n\nJOHN KEATS\n\n\(verse)", author: "Keats") == [
                "Dusk|Keats|\(verse)"
            ]
        )
    }
}
