/// The net worth of all accounts in one currency.
struct ConvertedNetWorth: Equatable, Sendable {
    let history: NetWorth
    let notes: ConversionNotes
    /// The rates that older months lack. The history starts after the last of those months.
    let missing: [MissingRate]
}
