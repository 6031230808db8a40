import CoreDomain
import CoreNetwork
import Foundation
import TestSupport
import Testing

/// After `kill -9`, a database is whole, and a write is all there or not at all.
struct KillTests {
    private static let journal = """
        2026-02-01 Green Grocer
            expenses:Groceries  20.00
            assets:Purse

        2026-02-09 Green Grocer
            expenses:Groceries  15.00
            assets:Purse

        """

    /// The first row matches one that was typed in, and the others can be given a category.
    private static let statement = """
        Date,Payee,Amount
        2026-03-15,BAKERY 0042,-7.25
        2026-03-16,Green Grocer,-18.00
        2026-03-23,Green Grocer,-21.00

        """

    /// Only payments that still go on are proposed as a schedule, and the app keeps real time.
    private static var weeklyPayments: String {
        let secondsInWeek = 7.0 * 24 * 60 * 60
        let entries = (1...6).map { week in
            let day = Date(timeIntervalSinceNow: -Double(week) * secondsInWeek).ISO8601Format()
            return "\(day.prefix(10)) Gym\n    expenses:Sport  9.00\n    assets:Card\n\n"
        }
        return entries.joined()
    }

    @Test(.needs("accounts"))
    func accounts() async throws {
        var writes = try KilledWrites(feature: "Accounts")
        let rates = ZipBuilder.archive(of: ["rates.csv": "Date,USD,JPY,\n2026-03-13,1.08,160.5,\n"])
        let server = try LoopbackServer { _ in .whole(HTTPResponse(body: Data(rates))) }
        writes.variables = ["\(AppName.variable("ECB_URL"))=\(server.url)"]
        try writes.app.folder.write("books.journal", Self.journal)
        try writes.app.folder.write("gym.journal", Self.weeklyPayments)
        try writes.app.folder.write("march.csv", Self.statement)

        try await writes.expectAllOrNothing(of: [
            "list",
            "move-in books.journal --currency USD",
            "add Checking -7.25 Bakery --date 2026-03-14",
            "import march.csv --account Checking",
            "suggest --apply",
            "unmatch 7",
            "edit 5 6 --tag Holiday",
            "tag rename Holiday Trip",
            "tag remove Trip",
            "unpair 2",
            "delete 2 3",
            "rule add bakery Food --payee Baker",
            "rule remove bakery payroll",
            "budget set Home 150 --from 2026-01 --rollover yes",
            "budget set Home 300 --month 2026-03",
            "budget move Home Groceries 50 --month 2026-03",
            "category rename Home Household",
            "budget remove Household Groceries",
            "rate set EUR USD 1.10 --date 2026-01-31",
            "rate remove EUR USD --date 2026-01-31",
            "rate sync",
            "schedule add Checking -1200 Rent --every month --start 2026-01-31",
            "schedule edit Rent --amount -1250",
            "schedule enter Rent",
            "schedule unsettle Rent",
            "add Checking -900 Landlord --date 2026-02-01",
            "schedule settle Rent 12",
            "schedule skip Rent",
            "schedule remove Rent",
            "move-in gym.journal --currency USD",
            "schedule accept Gym",
            "undo",
            "redo",
        ])
    }

    @Test(.needs("stopwatch"))
    func stopwatch() async throws {
        let writes = try KilledWrites(feature: "Stopwatch")

        try await writes.expectAllOrNothing(of: [
            "list",
            "toggle",
            "lap",
            "pause",
            "stop",
            "undo",
            "redo",
            "pomodoro --name thesis",
            "extend 5m --name thesis",
            "notify off --name thesis",
            "remove thesis",
            "intervals 40m 20m --rounds 3 --name drill",
            "history add reading 45m --date 2026-03-13",
            "history edit 1 --name walk",
            "history remove 1 2",
        ])
    }

    @Test(.needs("poetry"))
    func poetry() async throws {
        let writes = try KilledWrites(feature: "Poetry")
        let verse = (1...40).map { "The wren sings for the \($0)th time,\n" }.joined()
        let poems = ["THE LANE", "DUSK", "DAWN"].map { title in "\(title)\n\n\(verse)\n\n\n\n" }
        try writes.app.folder.write("book.txt", "SONGS\n\nBy Ida Marsh\n\n\n\n\n" + poems.joined())

        try await writes.expectAllOrNothing(of: [
            "authors",
            "import book.txt",
            "favorite Dusk Dawn",
            "unfavorite Dusk Dawn",
            "keep Dusk --lines 2-3 --note Quiet",
            "passage edit 1 --note Still",
            "edit Dusk --title Evening",
            "keep Dawn --lines 1-2",
            "passage remove 2",
            "remove Evening Dawn",
            "undo",
            "redo",
            "today",
        ])
    }

    @Test(.needs("movies"))
    func movies() async throws {
        var writes = try KilledWrites(feature: "Movies")
        let server = try LoopbackServer(Self.answerAboutFilms)
        writes.variables = [
            "\(AppName.variable("IMDB_URL"))=\(server.url)",
            "\(AppName.variable("TMDB_URL"))=\(server.url)",
        ]
        try writes.app.folder.write("films.json", #"[{"title": "Orchard", "year": 1999}]"#)
        try writes.app.folder.write("diary.csv", "Name,Year,Watched Date\nTide,2004,2026-01-15\n")

        // The search index is filled after the upgrade, in a transaction of its own.
        try await writes.expectNextRunToFinish("recent")
        try await writes.expectAllOrNothing(of: [
            "add Harbour --year 1987 --director Marsh",
            "watchlist add Harbour 1",
            "watchlist remove Harbour 1",
            "log Harbour 3 --rating 4",
            "diary edit 1 --note Tense",
            "diary remove 2 3",
            "rate Harbour 3",
            "list create Sea",
            "list add Sea Harbour 1 3",
            "list move Sea 3 1",
            "list remove Sea 1 3",
            "list rename Sea Coast",
            "list delete Coast",
            "import diary.csv --as diary",
            "merge Tide Harbour",
            "catalog import films.json",
            "catalog sync",
            "undo",
            "redo",
        ])

        writes.variables.append("TMDB_API_KEY=\(String(repeating: "c0ffee12", count: 4))")
        try await writes.expectAllOrNothing(of: ["fill"])
    }

    private static func answerAboutFilms(to request: LoopbackServer.Request) -> LoopbackServer.Reply
    {
        switch request.path {
        case "/title.ratings.tsv.gz":
            .text("tconst\taverageRating\tnumVotes\ntt0000009\t7.5\t900\n")
        case "/title.basics.tsv.gz":
            .text(
                """
                tconst\ttitleType\tprimaryTitle\toriginalTitle\tisAdult\tstartYear\tendYear\t\
                runtimeMinutes\tgenres
                tt0000009\tmovie\tLantern\tLantern\t0\t1975\t\\N\t90\tDrama

                """
            )
        case "/movie/7":
            .text(#"{"id": 7, "title": "Zorb", "runtime": 88}"#)
        default:
            .text(#"{"results": [], "movie_results": []}"#)
        }
    }
}
