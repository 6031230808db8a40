/// A part of a split in the JSON export.
struct SplitDTO: Codable {
    let category: String
    let amount: String
    let currency: String

    init(_ split: Transaction.Split) {
        category = split.category
        amount = split.amount.decimal
        currency = split.amount.currency.code
    }
}

extension [SplitDTO] {
    /// If there are any, they must add up to the total.
    func splits(of total: Money) throws -> [Transaction.Split] {
        let splits = try map { split in
            try Transaction.Split(
                category: Name.category(split.category),
                amount: Money(decimal: split.amount, total.currency)
            )
        }
        let sum = splits.map { Int128($0.amount.minorUnits) }.reduce(0, +)
        try ArchiveDTO.require(that: splits.isEmpty || sum == Int128(total.minorUnits))
        return splits
    }
}
