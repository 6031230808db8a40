import CoreDatabase
import Testing

struct SearchTextTests {
    @Test func foldsCaseAndAccents() {
        #expect(SearchText.folded("Łódź Ø") == "lodz o")
    }

    @Test func splitsAtSignsButNotAtApostrophes() {
        #expect(SearchText.folded("WALL·E") == "wall e")
        #expect(SearchText.folded("O’er") == "oer")
    }

    @Test func makesAWordOfEachCJKCharacter() {
        #expect(SearchText.folded("千と千尋") == "千 と 千 尋")
    }

    @Test func aPhraseHoldsNoSearchSyntax() {
        #expect(SearchText.phrase(#"a" OR b* -"#, asPrefix: true) == #""a or b"*"#)
        #expect(SearchText.phrase(#""-"#, asPrefix: true) == nil)
    }
}
