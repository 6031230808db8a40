import CorePresentation

/// How much of each kind a review has left.
struct ReviewTally {
    private(set) var uncategorised = 0
    private(set) var transfers = 0
    private(set) var balances = 0
    /// The transactions with a confident suggestion, and the confident transfers.
    private(set) var confident = 0
    /// The balances that a statement confirms.
    private(set) var agreeing = 0

    init(_ items: [ReviewItem]) {
        for item in items {
            switch item {
            case .payee(let group):
                uncategorised += group.rows.count
                confident += item.isConfident ? group.rows.count : 0
            case .transfer:
                transfers += 1
                confident += item.isConfident ? 1 : 0
            case .balance:
                balances += 1
                agreeing += item.agreesWithStatement ? 1 : 0
            }
        }
    }

    /// Such as "41 to categorise · 3 to pair · 6 to reconcile".
    var text: String {
        let parts = [
            uncategorised > 0 ? "\(uncategorised.grouped) to categorise" : nil,
            transfers > 0 ? "\(transfers.grouped) to pair" : nil,
            balances > 0 ? "\(balances.grouped) to reconcile" : nil,
        ]
        return parts.compactMap(\.self).joined(separator: " · ")
    }
}
