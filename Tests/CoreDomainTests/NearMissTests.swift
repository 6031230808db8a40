import CoreDomain
import Testing

struct NearMissTests {
    @Test(arguments: [
        ("grocerys", "Groceries"), ("lsit", "list"), ("LAP", "lap"), ("rent", nil), ("", nil),
    ])
    func findsWhatWasMeant(typed: String, meant: String?) {
        #expect(typed.nearest(among: ["Groceries", "list", "lap", "reset"]) == meant)
    }

    @Test(arguments: [("Grocery", "groceries"), ("Tax", "Taxes"), ("fee", "Fees")])
    func aSingularAndItsPluralAreClose(singular: String, plural: String) {
        #expect(singular.nearest(among: [plural]) == plural)
        #expect(plural.nearest(among: [singular]) == singular)
    }
}
