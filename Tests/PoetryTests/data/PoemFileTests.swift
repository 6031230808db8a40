import TestSupport
import Testing

@testable import Poetry

struct PoemFileTests {
    @Test(arguments: [
        "Dusk\nby John Clare\n\nOne\n  two",
        "\r\nDusk\r\n\r\nBy John Clare\r\n\r\nOne\r\n  two\r\n",
        "Dusk\nJohn Clare\n\nOne\n  two",
        "  Dusk\n\n  John Clare (1793-1864)\n\n  One\n    two",
        "Dusk\n====\n\nby\n\nJohn Clare\n\nOne\n  two",
        "Dusk, by John Clare\n\nOne\n  two",
        "AUTHOR: John Clare\nTitle: Dusk\nOne\n  two",
        "Dusk\n\nOne\n  two\n\n    — John Clare",
        "Dusk\nby John Clare\nOne\n  two",
        "\u{1B}[32mDusk\u{1B}[m\nby\u{A0}John Clare\n\nOne\n\u{A0} two",
        "## Dusk ##\nby John Clare\n\nOne\n  two",
        "# Dusk\n\n<blockquote class=\"verse\">\n\n<em>One</em><br/>  two\n\n</blockquote>\n\n\\- John Clare",
        "Title;Poet;Poem\nDusk;John Clare;\"One\n  two\"",
        ",poem name,author,content\n0,Dusk,John Clare,\"One\r\n  two\"",
        #"{"Name": "Dusk", "poet": "John Clare", "text": "One\n  two", "book": 3}"#,
        #"{"author": "John Clare", "poems": [{"title": "Dusk", "stanzas": [["One", "  two"]]}]}"#,
        "# Dusk\n*by John Clare*\n\nOne<br>\n&nbsp;&nbsp;two",
        "# Dusk\n## John Clare\n\n> **One**\\\n>   two",
        "# Dusk\n\n**Author:** John Clare\n\n```\nOne\n  two\n```",
        "---\ntitle: \"Dusk\"\ndate: 1820\nauthor: John Clare\n---\nOne  \n  two",
    ])
    func readsTheTopLines(text: String) async throws {
        #expect(try await read(text) == ["Dusk|John Clare|One\n  two"])
    }

    @Test(arguments: [
        "Death by Water\n\nOne",
        "Stopping by Woods on a Snowy Evening\n\nOne",
        "Dusk\n\nPart One\n\nOne",
        "Dusk\n\nI\n\nOne",
        "The day is done\nand so am I\n\nOne",
        "Dusk\n\nFor Mary\n\nOne",
        "Dusk\n\nAlone\n\nOne",
        "we walked\nby the river\n\nall day",
        "Dusk\n\nI MET A TRAVELLER\n\nOne",
        "Dusk\n\nCOLD WINDS BLOW\n\nOne",
        "Dusk\n\nOne\n— Nobody",
        "Dusk\n\nOne\n\n— And Never Came",
        "Dusk\n\nTyger Tyger\n\nOne",
        "Lines\nComposed Near Tintern Abbey\n\nOne",
    ])
    func takesNothingElseForAPoet(text: String) async throws {
        #expect(try await read(text) == [])
    }

    @Test func whatTheUserGivesWinsAndCostsNoLine() async throws {
        let withByline = "Dusk\nby John Clare\n\nOne"

        #expect(try await read("One\n\ntwo", title: "T", author: "A") == ["T|A|One\n\ntwo"])
        #expect(try await read("One\ntwo", author: "A") == ["One|A|One\ntwo"])
        #expect(try await read(withByline, title: "T", author: "Clare") == ["T|Clare|One"])
    }

    @Test func headingsSeparatePoems() async throws {
        let poems = try await read("# Poems\nby John Clare\n\n## A\none\n## B\ntwo")

        #expect(poems == ["A|John Clare|one", "B|John Clare|two"])
    }

    @Test func numberedPartsStayInTheirPoem() async throws {
        let poems = try await read("# A\nby John Clare\n\n## I\none\n\n## II\ntwo")

        #expect(poems == ["A|John Clare|I\none\n\nII\ntwo"])
    }

    @Test(arguments: [
        "Lord B*** met Lady C*** there", "Mr. ____ and Mrs. ____", "a_b_c", "2 * 3 * 4",
    ])
    func marksThatAreNotEmphasisStay(line: String) async throws {
        let poems = try await read("# A\nby John Clare\n\n\(line), _so_")

        #expect(poems == ["A|John Clare|\(line), so"])
    }

    @Test func theCollectionsPoetComesBeforeAGuess() async throws {
        let text = "# Poems\nby John Clare\n\n## A by Loch Lomond\none\n## B\n\nSilent Night\n\ntwo"

        let poems = try await read(text)

        #expect(poems == ["A by Loch Lomond|John Clare|one", "B|John Clare|Silent Night\n\ntwo"])
    }

    @Test func aSignatureComesBeforeAGuess() async throws {
        let poems = try await read("A\nLondon Bridge\n\none\n\n— John Clare")

        #expect(poems == ["A|John Clare|London Bridge\n\none"])
    }

    @Test func aTitleMayRunOverTwoLines() async throws {
        let poems = try await read("Elegy\nin a yard\nby John Clare\n\none")

        #expect(poems == ["Elegy in a yard|John Clare|one"])
    }

    @Test func readsFortunes() async throws {
        let text = """
            %
            One
            \t\t-- John Clare
            %
            __\u{8}\u{8}No name
            %
            Two
             -- John Keats, "Letters"
            %
            Three
            -- George Gordon, Lord Byron
            %
            """

        let poems = try await read(text)

        #expect(
            poems == [
                "One|John Clare|One",
                "No name|Anonymous|No name",
                "Two|John Keats|Two\n -- \"Letters\"",
                "Three|George Gordon, Lord Byron|Three",
            ]
        )
    }

    @Test(arguments: [
        "Ann Lee", "a. b. lee", "The Long Lanes", "Ann Lee III", "Ann Lee and Bo Day",
    ])
    func aFortuneMayBeSignedInManyWays(name: String) async throws {
        let poems = try await read("One\n\t\t-- \(name).\n%\nTwo\n\t-- \(name)\n\n\t[A note.]\n%")

        #expect(poems.map { $0.split(separator: "|")[1] } == [name[...], name[...]])
    }

    @Test func aRowWithAnUnquotedCommaIsSkipped() async throws {
        let poems = try await read("title,author,text\nA,B,one, two\nC,D,three")

        #expect(poems == ["C|D|three"])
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

    @Test(
        arguments: ["Dusk", "# Dusk", "Dusk\n\nJOHN KEATS"],
        [
            "One\n— Nobody", "One\n\n— And Never Came", "By Charles River\nI stood",
            "by night\n\nOne",
        ]
    )
    func aLineThatIsNotTheGivenPoetStays(top: String, verse: String) async throws {
        let poems = try await read("\(top)\n\n\(verse)", author: "Keats")

        #expect(poems == ["Dusk|Keats|\(verse)"])
    }

    /// Returns each poem as `title|poet|text`.
    private func read(_ text: String, title: String? = nil, author: String? = nil) async throws
        -> [String]
    {
        let path = try TemporaryFolder().write("poem", text)
        let request = ImportRequest(paths: [path], title: title, author: author)
        let batch = try await FilePoems().poems(for: request).get()
        return batch.poems.map { poem in "\(poem.title)|\(poem.author)|\(poem.text)" }
    }
}
