import CoreDomain
import Testing

struct NearMissTests {
    let words = ["Groceries", "list", "lap", "reset"]

    @Test func findsWhatWasMeant() {
        #expect("grocerys".nearest(among: words) == "Groceries")
        #expect("lsit".nearest(among: words) == "list")
        #expect("LAP".nearest(among: words) == "lap")
    }

    @Test(arguments: ["rent", ""])
    func offersNothingThatIsFarOff(typed: String) {
        #expect(typed.nearest(among: words) == nil)
    }

    @Test(arguments: zip(["Grocery", "Tax", "fee"], ["groceries", "Taxes", "Fees"]))
    func aSingularAndItsPluralAreClose(singular: String, plural: String) {
        #expect(singular.nearest(among: [plural]) == plural)
        #expect(plural.nearest(among: [singular]) == singular)
    }
}
