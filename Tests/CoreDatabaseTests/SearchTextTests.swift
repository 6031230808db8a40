import CoreDatabase
import Testing

struct SearchTextTests {
    @Test(arguments: [
        ("Łódź Ø", "lodz o"), ("WALL·E", "wall e"), ("O’er", "oer"), ("千と千尋", "千 と 千 尋"),
    ])
    func foldsCaseAndAccents(text: String, folded: String) {
        #expect(SearchText.folded(text) == folded)
    }

    @Test func aPhraseHoldsNoSearchSyntax() {
        #expect(SearchText.phrase(#"a" OR b* -"#, asPrefix: true) == #""a or b"*"#)
        #expect(SearchText.phrase(#""-"#, asPrefix: true) == nil)
    }
}
