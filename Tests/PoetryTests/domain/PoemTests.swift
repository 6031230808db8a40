import Testing

@testable import Poetry

struct PoemTests {
    @Test func theIDIncludesTheTextButNotItsSpacingOrCase() throws {
        let respaced = try Poem(
            title: " SONG",
            author: "john  clare",
            lines: ["", "Another", "  song ", ""]
        )

        #expect(try respaced.id == Samples.otherSong.toPoem().id)
        #expect(try respaced.id != Samples.song.toPoem().id)
    }

    @Test func anAccentIsTheSameHoweverItWasSaved() throws {
        var decomposed = Samples.cafe
        decomposed.title = "A Cafe\u{301} at Night"

        #expect(try decomposed.toPoem() == Samples.cafe.toPoem())
    }

    @Test func controlCodesNeverEnterAPoem() throws {
        let poem = try Poem(title: "A\u{1B}[2J\nB", author: "C\u{7}", lines: ["one\u{9B}\r\n\ttwo"])

        #expect(poem.title == "A[2J B")
        #expect(poem.author == "C")
        #expect(poem.text == "one\n\ttwo")
    }

    @Test func refusesWhatIsOverALimit() {
        let longLine = String(repeating: "a", count: Poem.lineByteLimit + 1)

        #expect(throws: Poem.ValidationError.lineTooLong) {
            try Poem(title: "A", author: "B", lines: [longLine])
        }
        #expect(throws: Poem.ValidationError.nameTooLong) {
            try Poem(title: longLine, author: "B", lines: ["c"])
        }
        #expect(throws: Poem.ValidationError.tooLong) {
            try Poem(title: "A", author: "B", lines: Array(repeating: longLine, count: 100))
        }
    }
}
