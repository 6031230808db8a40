import CoreDomain
import CoreFiles
import Foundation

/// The JSON export, which `ArchiveReader` reads back. Amounts are text, so that no reader rounds
/// them. A key with no value is left out. What release 1.0.0 did not write is optional.
struct ArchiveDTO: Codable {
    let accounts: [AccountDTO]
    let transactions: [TransactionDTO]
    let rules: [RuleDTO]
    let budgets: [BudgetDTO]
    let rates: [RateDTO]?
    let schedules: [ScheduleDTO]?
    let matches: [MatchDTO]?
    let statementSources: [StatementSourceDTO]?

    init(_ archive: Archive) {
        accounts = archive.accounts.map { account in
            AccountDTO(account, closingBalance: archive.closingBalances[account.id])
        }
        transactions = archive.transactions.map(TransactionDTO.init)
        rules = archive.rules.map(RuleDTO.init)
        budgets = archive.budgets.map(BudgetDTO.init)
        rates = archive.rates.map(RateDTO.init)
        schedules = archive.schedules.map(ScheduleDTO.init)
        matches = archive.matches.map(MatchDTO.init)
        statementSources = archive.sources.map { StatementSourceDTO($0, among: archive.accounts) }
    }

    init(json: [UInt8]) throws(AccountsError) {
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        do {
            self = try decoder.decode(Self.self, from: Data(json))
        } catch {
            throw .moveIn(.damagedExport)
        }
    }

    func text() throws -> String {
        try JSONWriter.text(of: self, keys: .convertToSnakeCase)
    }
}

extension ArchiveDTO {
    /// The app wrote every value, so one that cannot be read refuses the whole file.
    static func require<Value>(_ value: Value?) throws(AccountsError) -> Value {
        guard let value else { throw .moveIn(.damagedExport) }
        return value
    }

    static func require(that condition: Bool) throws(AccountsError) {
        guard condition else { throw .moveIn(.damagedExport) }
    }

    static func day(_ text: String) throws(AccountsError) -> CalendarDay {
        try require(CalendarDay(text))
    }
}
