import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import Accounts

/// Food has cost 60.00 in January, 170.00 in February and 10.00 in March. Today is 2026-03-14.
@MainActor
struct BudgetTests {
    let app: TestApp<AccountsFeature>

    init() async throws {
        app = try TestApp(AccountsFeature.self)
        try await run("open Bank")
        try await run("add Bank -60 Shop --category Food --date 2026-01-31")
        try await run("add Bank -170 Shop --category Food --date 2026-02-01")
        try await run("add Bank -10 Shop --category Food --date 2026-03-01")
    }

    @Test(arguments: ["budget set Food 5", "budget move Food Gifts 5"])
    func aMistypedYearIsRefused(command: String) async throws {
        try await run("budget set Food 100")

        await #expect(throws: AccountsError.budget(.monthTooFar(try Month("2206-03")))) {
            try await run("\(command) --month 2206-03")
        }
    }

    @Test func anAmountHoldsForEveryMonthForOneOrFromOne() async throws {
        try await run("budget set Food 100")
        try await run("budget set Food 200 --month 2026-02")
        try await run("budget set Food 150 --from 2026-04")

        #expect(try await lines("2020-01") == ["Food 100.00 + 0.00 - 0.00 = 100.00"])
        #expect(try await lines("2026-02") == ["Food 200.00 + 0.00 - 170.00 = 30.00"])
        #expect(try await lines("2026-03") == ["Food 100.00 + 0.00 - 10.00 = 90.00"])
        #expect(try await lines("2030-01") == ["Food 150.00 + 0.00 - 0.00 = 150.00"])
    }

    @Test func settingEveryMonthKeepsOnlyTheMonthsWithTheirOwnAmount() async throws {
        try await run("budget set Food 200 --month 2026-02")
        try await run("budget set Food 150 --from 2026-04")

        let report = try await run("budget set Food 100")

        #expect(report.text.contains("February 2026 keeps its own amount"))
        #expect(try await lines("2026-02") == ["Food 200.00 + 0.00 - 170.00 = 30.00"])
        #expect(try await lines("2026-04") == ["Food 100.00 + 0.00 - 0.00 = 100.00"])
    }

    @Test func aBudgetIsAbsentBeforeItStartsAndAfterZeroEndsIt() async throws {
        try await run("budget set Food 100 --from 2026-02")
        try await run("budget set Food 0 --from 2026-03")

        #expect(try await lines("2026-01") == [])
        #expect(try await lines("2026-02").count == 1)
        #expect(try await lines("2026-03") == [])
    }

    @Test func rolloverCarriesWhatIsLeftAndWhatIsOverspent() async throws {
        try await run("budget set Food 100 --from 2026-01 --rollover yes")

        #expect(try await lines("2026-01") == ["Food 100.00 + 0.00 - 60.00 = 40.00"])
        #expect(try await lines("2026-02") == ["Food 100.00 + 40.00 - 170.00 = -30.00"])
        #expect(try await lines("2026-03") == ["Food 100.00 + -30.00 - 10.00 = 60.00"])
        #expect(try await run("budget list").json.text.contains(#""carried":"-30.00""#))
    }

    @Test func withNoMonthRolloverStartsNowUnlessItHasStarted() async throws {
        try await run("budget set Food 100 --rollover yes")
        #expect(try await lines("2026-03") == ["Food 100.00 + 0.00 - 10.00 = 90.00"])
        #expect(try await lines("2026-04") == ["Food 100.00 + 90.00 - 0.00 = 190.00"])

        try await run("budget set Food 100 --from 2026-01 --rollover yes")
        try await run("budget set Food 100 --rollover yes")
        #expect(try await lines("2026-03") == ["Food 100.00 + -30.00 - 10.00 = 60.00"])
    }

    @Test func rolloverStopsFromAMonthOrAltogether() async throws {
        try await run("budget set Food 100 --from 2026-01 --rollover yes")

        try await run("budget set Food 100 --from 2026-03 --rollover no")
        #expect(try await lines("2026-02") == ["Food 100.00 + 40.00 - 170.00 = -30.00"])
        #expect(try await lines("2026-03") == ["Food 100.00 + 0.00 - 10.00 = 90.00"])

        try await run("budget set Food 100 --rollover no")
        #expect(try await lines("2026-02") == ["Food 100.00 + 0.00 - 170.00 = -70.00"])
    }

    @Test func aMoveChangesOneMonthAndIsOneUndoStep() async throws {
        try await run("budget set Food 100")

        try await run("budget move food Travel 30")
        #expect(
            try await lines("2026-03") == [
                "Food 70.00 + 0.00 - 10.00 = 60.00", "Travel 30.00 + 0.00 - 0.00 = 30.00",
            ]
        )
        #expect(try await lines("2026-04") == ["Food 100.00 + 0.00 - 0.00 = 100.00"])

        try await run("undo")
        #expect(try await lines("2026-03") == ["Food 100.00 + 0.00 - 10.00 = 90.00"])
    }

    @Test(arguments: [
        ("budget move Food Travel 100.01", "has only 100.00 USD"),
        ("budget move Food food 1", "two different categories"),
        ("budget move Travel Food 1", "no budget for 'Travel'"),
        ("budget move Food Travel 0", "more than zero"),
        ("budget set Food 0", "more than zero"),
        ("budget set Food 1 --from 0026-01", "Check the year"),
        ("budget set Food 1 --month 2026-01 --from 2026-01", "do not go together"),
    ])
    func aSlipIsRefusedAndChangesNothing(line: String, reason: String) async throws {
        try await run("budget set Food 100")

        let error = await #expect(throws: (any Error).self) { try await run(line) }

        #expect((error as? any Explained)?.message.contains(reason) == true)
        #expect(try await lines("2026-03") == ["Food 100.00 + 0.00 - 10.00 = 90.00"])
    }

    @Test func spendingCountsForTheNearestBudgetAbove() async throws {
        try await run("add Bank -1 Shop --category food:Cafe")
        try await run("add Bank -2 Shop --category Food:Shops:Market")
        try await run("add Bank -4 Shop --category Foodstuff")
        try await run("budget set Food 100")
        try await run("budget set Food:Shops 50")

        #expect(
            try await lines("2026-03") == [
                "Food 100.00 + 0.00 - 11.00 = 89.00", "Food:Shops 50.00 + 0.00 - 2.00 = 48.00",
            ]
        )
    }

    @Test func aBudgetOfTheFirstReleaseCoversSubcategoriesOnlyOnceItIsTold() async throws {
        let old = try TestApp(AccountsFeature.self, stored: "schema-1")
        try await old.run("add", "Checking", "-1000", "Shop", "--category", "Groceries:Fruit")
        #expect(try await !old.run("budget", "list").json.text.contains(#""left":"-"#))

        try await old.run("budget", "set", "Groceries", "400", "--subcategories", "yes")
        #expect(try await old.run("budget", "list").json.text.contains(#""left":"-"#))
    }

    @Test func renamingACategoryTakesItsMonthsAndRolloverAlong() async throws {
        try await run("budget set Food 100 --from 2026-01 --rollover yes")

        try await run("category rename Food Meals")

        #expect(try await lines("2026-03") == ["Meals 100.00 + -30.00 - 10.00 = 60.00"])
    }

    @Test func theHomeCardCountsWhatWasCarried() async throws {
        try await run("budget set Food 70 --from 2026-01 --rollover yes")

        let concern = Detail("Food", "over budget by 30.00 USD", needsAttention: true)
        #expect(try await app.feature.card().details.contains(concern))
    }

    @Test func theScreenSetsMonthsAndRolloverAndMovesMoney() async throws {
        await app.open()
        await app.press("b", .left, "A")
        await app.fill("Food", "100", "")
        await app.press("f", .enter, "y", .control("s"))
        #expect(app.screen.contains("OVER -70.00 USD"))

        await app.press(.right, "m")
        await app.fill("Travel", "5")

        #expect(try await lines("2026-01") == [])
        #expect(try await lines("2026-03").first == "Food 95.00 + -70.00 - 10.00 = 15.00")
    }

    @discardableResult
    private func run(_ line: String) async throws -> Report {
        try await app.run(words: line.split(separator: " ").map(String.init))
    }

    /// Each budget as "category budget + carried - spent = left".
    private func lines(_ month: String) async throws -> [String] {
        let listBudgets = ListBudgetsUseCase(books: app.makeContainer().books)
        return try await listBudgets.execute(Month(month)).get().map { progress in
            "\(progress.budget.category) \(progress.budgeted.decimal) + \(progress.carried.decimal)"
                + " - \(progress.spent.decimal) = \(progress.left.decimal)"
        }
    }
}
