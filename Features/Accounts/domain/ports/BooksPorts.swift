/// The ports that share one transaction. A use case never sees this whole: it names the ports
/// that it needs, and `Books` hands it only those.
struct BooksPorts {
    let accounts: any AccountStore
    let transactions: any TransactionStore
    let categories: any CategoryStore
    let tags: any TagStore
    let rules: any RuleStore
    let payees: any PayeeStore
    let closingBalances: any ClosingBalanceStore
    let budgets: any BudgetStore
    let rates: any RateStore
    let schedules: any ScheduleStore
    let totals: any TotalsQuery
    let cashFlows: any CashFlowQuery
    let importedRows: any ImportedRowStore
    let rememberedAnswers: any RememberedAnswerStore
    let entryMatches: any EntryMatchStore
    let knownSources: any KnownSourceStore
    let bankLinks: any BankLinkStore
    let bankRequests: any BankRequestLog
}
