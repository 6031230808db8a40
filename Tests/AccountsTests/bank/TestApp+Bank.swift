import TestSupport
import Testing

@testable import Accounts

extension TestApp<AccountsFeature> {
    /// Empty books that are connected to the bank. Today is 2026-03-14.
    static func connected(to bank: FakeBank) async throws -> TestApp<AccountsFeature> {
        let app = try TestApp(AccountsFeature.self, http: LoopbackServer.transport)
        app.secret = bank.token
        try await app.run("connect")
        return app
    }

    func shownBalance(of name: String = "Checking") async throws -> String {
        let json = try await run("show", name).json.text
        return String(try #require(json.firstMatch(of: /"balance":"(.*?)"/)).1)
    }

    func shownOpening(of name: String = "Checking") async throws -> String {
        let json = try await run("show", name).json.text
        return String(try #require(json.firstMatch(of: /"opening_balance":"(.*?)"/)).1)
    }

    func listedAccountCount() async throws -> Int {
        try await run("list").json.text.ranges(of: #""name":"#).count
    }

    func passDays(_ days: Int) {
        clock.advance(by: .seconds(days * 86_400))
    }

    /// Opens Mine with a row from a file that looks like the bank's first.
    func openAccountWithLookalike() async throws {
        try await run("open", "Mine")
        let file = try folder.write("old.csv", csv("2026-01-04,WAGES,100"))
        try await run("import", file, "--account", "Mine")
    }
}
