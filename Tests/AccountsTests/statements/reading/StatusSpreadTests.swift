import Testing

@testable import Accounts

/// A column under an unknown heading, which only the spread of its words shows to be a status.
struct StatusSpreadTests {
    /// Each entry is a sign and a word. `A` is the status of posted rows.
    @Test(
        arguments: [
            "-A -A +A -B -C -A -A -D",
            "-A +A -B -B -B",
            "-A -B +A -C -A -B -C -A -D",
            "-A -A -B -B -B",
            "- + - -B -B",
        ],
        [false, true]
    )
    func oneAnswerLeavesJustThePostedRows(rows: String, isNewestFirst: Bool) throws {
        let file = file(rows, isNewestFirst: isNewestFirst)
        let postedCount = rows.split(separator: " ").count { $0.count == 1 || $0.last == "A" }

        let answers = try #require(try read(file).offeredAnswers.first)

        #expect(try answers.contains { try read(file, $0).rows.count == postedCount })
    }

    @Test(arguments: ["-A -A +B -C -A -D", "-A -B -A +C +B -A -D", "- + - -B"])
    func kindsOfTransactionAreNotAskedAbout(rows: String) throws {
        #expect(try read(file(rows, isNewestFirst: false)).isSettled)
    }

    @Test func theNextBalanceExplainsARowThatHasNone() throws {
        let statement = try read(
            """
            Date,Payee,Amount,Status,Balance
            2026-03-13,Tea,-1.00,Completed,9.00
            2026-03-14,Hotel,-5.00,Peruttu,
            2026-03-15,Bus,-2.00,Completed,7.00
            """
        )

        #expect(statement.payees == ["Tea", "Bus"])
        #expect(statement.isSettled)
    }

    private func file(_ rows: String, isNewestFirst: Bool) -> String {
        let lines = zip(13..., rows.split(separator: " ")).map { day, entry in
            let word = entry.count == 1 ? "" : "Tila\(entry.dropFirst())"
            return "2026-03-\(day),Shop \(day),\(entry.prefix(1))\(day * day).00,\(word)"
        }
        let ordered = isNewestFirst ? lines.reversed() : lines
        return (["Date,Payee,Amount,Vaihe"] + ordered).joined(separator: "\n")
    }
}
