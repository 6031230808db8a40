import CoreDomain
import TestSupport
import Testing

@testable import Poetry

struct BookTests {
    let romans = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"]

    @Test(arguments: [true, false], [1, 2, 4])
    func keepsThePoemsAndLeavesTheRest(hasContents: Bool, gap: Int) async throws {
        var book = SampleBook()
        book.add("Copyright, 1900,\nby the printer", gap: 4)
        book.add("PREFACE", gap: 4)
        book.add(SampleBook.prose)
        if hasContents {
            book.add("CONTENTS", gap: 4)
            book.add(
                "              PAGE\nThe Lane . . . . 1\nDusk . . . . . . 2\nDawn . . . . . . 4"
            )
        }
        book.addPoem("THE LANE.")
        book.addPoem("DUSK.[1]", gap: gap)
        book.add("[Illustration: A GATE\n\nfrom a drawing]")
        book.addPoem("DAWN.", gap: gap)
        book.add("NOTES", gap: 4)
        book.add("DUSK", gap: 2)
        book.add(SampleBook.prose)
        book.add("INDEX OF FIRST LINES", gap: 4)
        book.add("Wren 1 sings\nWren 3 sings")

        let batch = try await book.poems()

        #expect(batch.poems.map(\.title) == ["The Lane", "Dusk", "Dawn"])
        #expect(batch.poems.map(\.lineCount) == [9, 9, 9])
        #expect(
            batch.poems.map(\.place) == (1...3).map { BookPlace(book: Samples.book, position: $0) }
        )
        #expect(batch.leftOut.contains("Preface"))
    }

    @Test func numeralsStartAgainInEachGroupAndOnlySomeHaveTitles() async throws {
        var book = SampleBook()
        for group in ["I. LIFE.", "II. LOVE."] {
            book.add(group, gap: 4)
            for numeral in romans {
                book.addPoem(numeral == "II" ? "II.\n\nTHE GATE." : numeral + ".")
            }
        }

        let titles = try await book.titles()

        #expect(titles.count == 24)
        #expect(titles.prefix(3) == ["Wren 1 sings", "The Gate", "Wren 5 sings"])
    }

    @Test(arguments: [0, 1])
    func numberedSonnetsAreEachAPoem(gapBelowNumber: Int) async throws {
        var book = SampleBook()
        for number in 1...20 {
            book.add("      \(number)")
            book.addStanza(lines: 14, gap: gapBelowNumber)
        }

        #expect(try await book.poems().poems.map(\.lineCount) == Array(repeating: 14, count: 20))
    }

    @Test func aNumberIsAYearUnlessTheBookHasCountedUpToIt() async throws {
        var book = SampleBook()
        for number in 1195...1210 {
            book.addPoem("\(number).")
        }
        book.addPoem("1887")

        let titles = try await book.titles()

        #expect(titles.count == 17)
        #expect(titles.filter { $0.first?.isNumber == true } == ["1887"])
    }

    @Test func partsAndNumberedStanzasStayInTheirPoem() async throws {
        var book = SampleBook()
        book.add("BOOK I.  INSCRIPTIONS", gap: 4)
        book.addPoem("To the Lane", gap: 1)
        book.add("An Ode", gap: 4)
        for numeral in romans {
            book.add(numeral + ".", gap: 2)
            book.addStanza(lines: 8)
        }
        book.add("A Tale", gap: 4)
        book.addPoem("PART I.", gap: 2)
        book.addPoem("Chorus", gap: 1)
        book.addPoem("PART II.", gap: 4)
        book.addPoem("1", gap: 1)
        book.addPoem("2", gap: 1)

        #expect(try await book.titles() == ["To the Lane", "An Ode", "A Tale"])
        #expect(try await book.titles(split: .numbers).count == 16)
        #expect(try await book.titles(split: .none) == ["Hedge Songs"])
    }

    @Test func theContentsSayWhichHeadingsAreParts() async throws {
        var book = SampleBook()
        book.add("CONTENTS", gap: 4)
        book.add("The Year\nDusk")
        book.addPoem("THE YEAR")
        book.addPoem("SPRING")
        book.addPoem("DUSK")

        #expect(try await book.titles() == ["The Year", "Dusk"])
    }

    @Test(arguments: [
        "Lane, The\nDusk", "I The Lane\nII Dusk\nIII Dawn\nIV Noon", "Dusk   2  \nDawn   3  ",
    ])
    func contentsAreNoPoemHoweverTheySpellTheTitles(contents: String) async throws {
        var book = SampleBook()
        book.add("CONTENTS", gap: 4)
        book.add(contents)
        book.addPoem("THE LANE")
        book.addPoem("DUSK")

        #expect(try await book.titles() == ["The Lane", "Dusk"])
    }

    @Test func aGroupsTitleIsNotItsFirstPoems() async throws {
        var book = SampleBook()
        book.add("LONDON: AT THE PRESS")
        book.add("SONGS OF EVENING", gap: 4)
        book.addPoem("INTRODUCTION", gap: 2)
        book.addPoem("DUSK", gap: 3)
        book.addPoem("DAWN", gap: 3)

        #expect(try await book.titles() == ["Introduction", "Dusk", "Dawn"])
    }

    @Test func aTitleMayBeWrittenAsASentence() async throws {
        var book = SampleBook()
        for title in ["  The lane in winter", "  Written before morning", "  Dusk"] {
            book.addPoem(title, gap: 2)
        }

        #expect(
            try await book.titles() == ["The lane in winter", "Written before morning", "Dusk"]
        )
    }

    @Test func speakersAndSubtitlesStartNoPoem() async throws {
        var book = SampleBook()
        book.add("A DIALOGUE", gap: 4)
        book.add("In the Old Manner", gap: 2)
        for speaker in ["HE.", "SHE.", "HE.", "SHE.", "HE.", "SHE."] {
            book.addPoem(speaker, gap: 1)
        }
        book.addPoem("DUSK")
        book.addPoem("DAWN")

        #expect(try await book.titles() == ["A Dialogue", "Dusk", "Dawn"])
    }

    @Test func proseCanBeAPoemButAnIntroductionIsNone() async throws {
        var book = SampleBook()
        book.add("INTRODUCTION", gap: 4)
        for numeral in romans.prefix(2) + (1...12).map({ "\($0)." }) {
            book.add(numeral, gap: 2)
            book.add(SampleBook.prose)
        }

        #expect(try await book.titles().count == 12)
    }

    @Test func lineNumbersAndFootnotesAreNotVerse() async throws {
        var book = SampleBook()
        book.add("DUSK", gap: 4)
        book.add("  The hedge[1] is white,\n  The lane is long.          10")
        book.add("[Footnote 1: Of blackthorn.]")
        book.add("       *       *       *")
        book.addPoem("DAWN")

        #expect(
            try await book.poems().poems.first?.text == "The hedge is white,\nThe lane is long."
        )
    }

    @Test(arguments: [
        "TITLE\n\nVERSE\n\n          POET.",
        "TITLE\n\nBy POET\n\nVERSE",
        "TITLE.  [POET]\n\nVERSE",
        "POET (1800-1850)\n\n\nTITLE\n\nVERSE",
    ])
    func anAnthologyGivesEachPoemItsPoet(layout: String) async throws {
        let verse = "The hedge is white,\nThe lane is long."
        var book = SampleBook(author: "Various")
        for (title, poet) in zip(
            ["DUSK", "DAWN", "NOON"],
            ["JOHN CLARE", "JOHN KEATS", "ANNE FINCH"]
        ) {
            let heading = layout.replacing("TITLE", with: title).replacing("POET", with: poet)
            book.add(heading.replacing("VERSE", with: verse), gap: 4)
        }

        let poems = try await book.poems().poems

        #expect(poems.map(\.title) == ["Dusk", "Dawn", "Noon"])
        #expect(poems.map(\.author) == ["John Clare", "John Keats", "Anne Finch"])
        #expect(poems.allSatisfy { $0.text == verse })
    }

    @Test func aPlainTextCanBeABookToo() async throws {
        let text = "Hedge Songs\nby John Clare\n\nDUSK\n\nOne,\ntwo.\n\nDAWN\n\nThree,\nfour."

        let poems = try await SampleBook.poems(in: text).poems

        #expect(poems.map(\.title) == ["Dusk", "Dawn"])
        #expect(poems.first?.place?.book == Samples.book)
    }

    @Test func onePoemInPartsIsNoBook() async throws {
        let text = "Dusk\nby John Clare\n\nI\n\nOne,\ntwo.\n\nII\n\nThree,\nfour."

        #expect(try await SampleBook.poems(in: text).poems.map(\.title) == ["Dusk"])
    }

    @Test func anExportedPoemWithHeadingsReadsBackWhole() async throws {
        let lines = ["DUSK", "", "One,", "two.", "", "DAWN", "", "Three,", "four."]
        let poem = try Poem(title: "A Day", author: Samples.clare, lines: lines)

        let text = try await FilePoemWriter().write([poem], as: .text, to: nil).get()

        #expect(try await SampleBook.poems(in: text).poems == [poem])
    }

    @Test func anyLayoutIsReadWithoutRepeatingAStanza() async throws {
        var random = SeededGenerator(seed: 19)
        let paragraphs = [
            "CONTENTS", "NOTES", "I.", "II", "2", "DUSK", "by", "PART I", "[Footnote 1:", "* * *",
            "THE END", SampleBook.prose,
        ]

        for _ in 0..<150 {
            var book = SampleBook()
            for _ in 0..<20 {
                let gap = Int.random(in: 0...4, using: &random)
                if Bool.random(using: &random),
                    let paragraph = paragraphs.randomElement(using: &random)
                {
                    book.add(paragraph, gap: gap)
                } else {
                    book.addStanza(gap: gap)
                }
            }

            let lines = try await book.poems().poems.flatMap(\.lines)
            let openings = lines.filter { $0.contains("Wren") }
            #expect(Set(openings).count == openings.count, "\(book.text)")
        }
    }
}
