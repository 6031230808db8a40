import CoreDomain
import TestSupport
import Testing

@testable import Accounts

struct CategorySuggesterTests {
    /// Filed rows, each a month after the one before.
    private struct History {
        var rows: [PayeeRow] = []

        mutating func add(_ text: String, _ amount: Int, _ filing: Filing, times: Int = 1) {
            for _ in 0..<times {
                var row = row(text, amount)
                row.filing = filing
                rows.append(row)
            }
        }

        mutating func add(_ text: String, _ amount: Int, _ category: String, times: Int = 1) {
            add(text, amount, .category(category), times: times)
        }

        func row(_ text: String, _ amount: Int) -> PayeeRow {
            let date = CalendarDay(ordinal: 20_000 + 30 * rows.count)
            return PayeeRow(
                id: rows.count + 1,
                accountID: 1,
                date: date,
                amount: amount,
                payee: text
            )
        }

        var suggester: CategorySuggester {
            var index = PrecedentIndex()
            for row in rows.reversed() {
                index.add(row)
            }
            return CategorySuggester(index)
        }

        func label(_ text: String, _ amount: Int) -> String? {
            suggester.recognise(row(text, amount)).suggestion?.label
        }
    }

    private var history = History()

    init() {
        let shops = [
            "WAITROSE": "Groceries", "SHELL": "Fuel", "BOOTS": "Health", "NANDOS": "Dining",
            "PAYPAL *STEAM": "Games", "PAYPAL *EBAY": "Shopping", "PAYPAL *ASOS": "Clothes",
        ]
        for (shop, category) in shops.sorted(by: <) {
            for town in ["LEEDS", "YORK", "LEEDS"] {
                history.add("CARD PAYMENT TO \(shop) 0412 \(town) ON 03 MAR", -20_00, category)
            }
        }
    }

    @Test(arguments: [
        ("SQ *JOE'S CAFÉ 0828 12/03 X7K2P", ["sq", "joes", "café"]),
        ("ALDI0412 H&M O2 UFL85 12MAR", ["aldi", "hm", "o2"]),
        ("UBER *EATS HELP.UBER.COM", ["uber", "eats", "help", "com"]),
        ("セブン1234", ["セブン"]),
        ("#1234 / 56", []),
    ])
    func aTextLosesItsNumbersAndReferences(text: String, words: [String]) {
        #expect(PayeeWords(text).words == words)
    }

    @Test(arguments: [
        "CARD PAYMENT TO WAITROSE 9977 OTLEY ON 21 DEC",
        "CARD PAYMENT TO WAITRO",
        "Waitrose",
    ])
    func aKnownShopIsFoundInAnyWording(text: String) {
        #expect(history.label(text, -25_00) == "Groceries")
    }

    @Test(arguments: ["CARD PAYMENT TO HOBBYCRAFT LEEDS ON 03 MAR", "Plumber"])
    func aPrefixOrATownIsNoReason(text: String) {
        #expect(history.label(text, -20_00) == nil)
    }

    @Test func aNewShopBehindAKnownProcessorIsNotConfident() {
        let row = history.row("CARD PAYMENT TO PAYPAL *ETSY LEEDS", -20_00)

        #expect(!history.suggester.recognise(row).isConfident)
    }

    @Test mutating func aPrefixThatOnlyOnePayeeHasHadIsNotItsName() {
        history.add("STANDING ORDER VIA FASTER PAYMENTS SMITH", -40_00, "Lessons", times: 6)

        #expect(history.label("STANDING ORDER VIA FASTER PAYMENTS SMITH", -40_00) == "Lessons")
        #expect(history.label("STANDING ORDER VIA FASTER PAYMENTS JONES", -40_00) != "Lessons")
    }

    @Test mutating func aNewShopWithATellingWordIsUnsure() {
        history.add("ROMA CAFE", -3_00, "Coffee", times: 3)

        #expect(history.label("HARBOUR CAFE", -3_00) == "Coffee? (unsure)")
    }

    @Test mutating func theAmountAndTheSignTellOnePayeesCategoriesApart() {
        for _ in 1...3 {
            history.add("AVIVA", -41_20, "Car")
            history.add("AVIVA", -8_75, "Pet")
            history.add("AVIVA", 2400_00, "Salary")
        }

        #expect(history.label("AVIVA", -41_20) == "Car")
        #expect(history.label("AVIVA", -9_10) == "Pet")
        #expect(history.label("AVIVA", 2450_00) == "Salary")
    }

    @Test mutating func anUnusualAmountIsUnsure() {
        history.add("CHEQUE 1001", -900_00, "Rent", times: 6)

        #expect(history.label("CHEQUE 1007", -15_00) == "Rent? (unsure)")
    }

    @Test mutating func twoNewChoicesOutweighAYearOfOldOnes() {
        history.add("NETFLIX", -10_99, "Subscriptions", times: 12)
        history.add("NETFLIX", -10_99, "TV", times: 2)

        #expect(history.label("NETFLIX", -10_99) == "TV? (unsure)")
    }

    @Test mutating func whatIsUsuallyATransferGetsNoCategory() {
        history.add("PAYMENT TO SHELL CARD", -200_00, .transfer, times: 3)

        #expect(history.label("PAYMENT TO SHELL CARD", -180_00) == nil)
    }

    @Test func askingForManyRowsAtOnceGivesTheSameAnswers() throws {
        var generator = SeededGenerator(seed: 17)
        let words = ["CARD", "PAYPAL", "SHELL", "BOOT", "YORK", "*", "0", "é", "", "NEW"]
        let rows = (0..<200).map { _ in
            let text = words.shuffled(using: &generator).prefix(3).joined(separator: " ")
            return history.row(text, Int.random(in: -50_00...5_00, using: &generator))
        }
        let suggester = history.suggester

        #expect(try suggester.recognise(rows) == rows.map { suggester.recognise($0) })
    }
}
