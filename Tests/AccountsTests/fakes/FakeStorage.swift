@testable import Accounts

/// What the fakes of the books' ports share during one transaction, as the real adapters share a
/// connection.
final class FakeStorage {
    /// What undo takes back.
    struct Tables {
        var accounts: [Account.ID: Account] = [:]
        var transactions: [Transaction.ID: Transaction] = [:]
        var rules: [Rule] = []
        var closingBalances: [Account.ID: BankStatement.Balance] = [:]
        var budgets: [Budget] = []
        var rates: [ExchangeRate] = []
        var schedules: [Schedule.ID: Schedule] = [:]
        var importedRows = FakeImportedRowStore.Table()
        var rememberedAnswers = FakeRememberedAnswerStore.Table()
        var entryMatches = FakeEntryMatchStore.Table()
        var knownSources: [KnownSource] = []
        var bankLinks = FakeBankLinkStore.Table()
    }

    /// What undo leaves alone: an id is never given twice, and a request to a bank has been made.
    struct Lasting {
        var lastAccountID = 0
        var lastTransactionID = 0
        var lastRuleID = 0
        var lastScheduleID = 0
        var bankChecks = FakeBankLinkStore.Checks()
        var bankRequests = FakeBankRequestLog.Table()
    }

    struct Contents {
        var tables = Tables()
        var lasting = Lasting()
    }

    var tables: Tables {
        didSet { hasWrittenTables = true }
    }
    var lasting: Lasting
    private(set) var hasWrittenTables = false

    init(_ contents: Contents) {
        tables = contents.tables
        lasting = contents.lasting
    }

    var contents: Contents { Contents(tables: tables, lasting: lasting) }
}
