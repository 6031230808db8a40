/// Keeps the ties between accounts in the books and accounts at the bank.
protocol BankLinkStore {
    func all() throws -> [BankLink]

    /// Replaces any other link of either account. Undo does not take back `checkedAt`.
    func save(_ link: BankLink) throws
}
