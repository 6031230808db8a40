import CoreDomain
import TestSupport
import Testing

@testable import Accounts

/// Today is 2026-03-14.
struct SettlingTests {
    let home: Household

    init() async throws {
        home = try await Household.withAccounts(.fake)
    }

    @Test(arguments: [
        ("Netflix", "-15.49", "2026-03-05 -15.49 PAYPAL *NETFLIX.COM 866-579"),
        ("Netflix", "-15.49", "2026-03-07 -17.99 NETFLIX.COM"),
        ("Netflix", "-15.49", "2026-02-26 -15.49 Netflix"),
        ("Pure Gym", "-25", "2026-03-13 -25 DD PUREGYM LTD"),
        ("Rent", "-1200", "2026-03-03 -1200 ACH OAKWOOD PROPERTIES"),
        ("Phone", "-43.17", "2026-03-06 -43.17 VZW WEBPAY 0042"),
        ("Salary", "3400", "2026-03-04 3412.77 ACME CORP PAYROLL"),
        ("City water", "-60", "2026-03-06 -61.80 METRO WATER DEPT"),
    ])
    func aRowSettlesItsDate(payee: String, amount: String, row: String) async throws {
        try await home.schedule(amount, payee, from: "2026-03-05")
        #expect(try await home.overdue() == ["2026-03-05"])

        try await home.addRows([row])
        #expect(try await home.status().next == day("2026-04-05"))

        try await home.undo()
        #expect(try await home.overdue() == ["2026-03-05"])
    }

    @Test(arguments: [
        ("Netflix", "-15.99", "2026-03-05 -15.99 CORNER SHOP"),
        ("Gym", "-50", "2026-03-05 -50 SHELL OIL 1163"),
        ("Rent", "-1200", "2026-03-05 -1180 SOFA WORLD"),
        ("Rent", "-1200", "2026-03-13 -1200 SOFA WORLD"),
        ("Rent", "-1200", "2026-03-05 -35 RENT LATE FEE"),
        ("Netflix", "-15.49", "2026-03-05 15.49 NETFLIX REFUND"),
        ("Netflix", "-15.49", "2026-02-05 -15.49 NETFLIX"),
    ])
    func aCoincidenceSettlesNothing(payee: String, amount: String, row: String) async throws {
        try await home.addRows([row])
        try await home.schedule(amount, payee, from: "2026-03-05")

        #expect(try await home.overdue() == ["2026-03-05"])
    }

    @Test func anotherCategoryOutweighsTheAmount() async throws {
        try await home.schedule("-1200", "Rent", from: "2026-03-05", category: "Home")
        try await home.add("-1200", "SOFA WORLD", on: "2026-03-05", category: "Furniture")

        #expect(try await home.overdue() == ["2026-03-05"])
    }

    @Test func aPurchaseIsNotTheShopsSubscription() async throws {
        try await home.schedule("-14.99", "Amazon", from: "2026-03-05")
        try await home.addRows([
            "2026-02-24 -61 AMAZON", "2026-02-27 -8 AMAZON", "2026-03-02 -30 AMAZON",
            "2026-03-05 -13.50 AMAZON",
        ])
        #expect(try await home.overdue() == ["2026-03-05"])

        try await home.addRows(["2026-03-06 -14.99 AMAZON"])
        #expect(try await home.overdue().isEmpty)
    }

    @Test func theLastRowOfOneSubscriptionDoesNotSettleAnother() async throws {
        try await home.addRows(["2026-03-04 -9.99 APPLE.COM/BILL"])
        try await home.schedule("-10.99", "Apple", from: "2026-03-10")
        try await home.schedule("-9.99", "Apple", from: "2026-04-04")

        #expect(try await home.overdue() == ["2026-03-10"])
    }

    @Test func aVeryLatePaymentIsNotTakenForAnEarlyOne() async throws {
        try await home.schedule("-900", "Rent", from: "2026-02-18")
        try await home.addRows(["2026-03-12 -900 Rent"])

        #expect(try await home.status().next == day("2026-03-18"))
    }

    @Test func aMissedDateStaysOverdueWhenLaterOnesArePaid() async throws {
        try await home.addRows(["2026-01-02 -900 Rent", "2026-03-02 -900 Rent"])
        try await home.schedule("-900", "Rent", from: "2026-01-01")

        #expect(try await home.overdue() == ["2026-02-01"])
    }

    @Test func eachSideOfATransferIsAwaitedUntilItArrives() async throws {
        try await home.schedule("200", "Saving", from: "2026-03-10", to: "Cash")
        try await home.add("-200", "TO CASH 4411", on: "2026-03-10")

        #expect(try await home.overdue().isEmpty)
        let lines = try await home.forecast(nil, to: "2026-03-31").lines
        #expect(lines.map(\.entry.source) == [.inTransit])
        #expect(lines.map(\.balance.decimal) == ["200.00"])

        try await home.add("200", "DEPOSIT", to: "Cash", on: "2026-03-12")
        #expect(try await home.forecast(nil, to: "2026-03-31").lines.isEmpty)
    }

    /// Rows are late, early, changed or missing, and among purchases. Whatever their order, just
    /// the missing ones are overdue, and no row settles twice.
    @Test(arguments: 1...15)
    func exactlyTheMissedDatesAreOverdue(seed: Int) async throws {
        var random = SeededGenerator(seed: seed)
        var rows: [String] = []
        var missed: [String: [CalendarDay]] = [:]

        for payee in ["Aqua", "Volt", "Haven"] {
            let frequency = random.pick([Recurrence.Frequency.week, .twoWeeks, .month, .quarter])
            let start = home.time.today.adding(days: -random.number(in: 10...150))
            let status = try await home.schedule("-50", payee, every: frequency, from: "\(start)")
            missed[payee] = []

            for due in status.overdue {
                let date = due.adding(days: random.number(in: -2...2))
                rows.append("\(date) -\(random.number(in: 45...55)) MARKET")
                if random.number(in: 1...5) == 1 {
                    missed[payee]?.append(due)
                } else {
                    let text = "DD \(payee.uppercased()) REF \(random.number(in: 1...9999))"
                    rows.append("\(date) -\(random.number(in: 46...54)).10 \(text)")
                }
            }
        }
        rows.append("\(home.time.today.adding(days: -20)) -5 MARKET")
        try await home.addRows(rows.shuffled(using: &random))

        var settlingIDs: [Int] = []
        for (payee, dates) in missed {
            let status = try await home.status(payee)
            #expect(status.overdue == dates)
            settlingIDs += status.settlements.values.joined().map(\.id)
        }
        #expect(Set(settlingIDs).count == settlingIDs.count)
    }
}
