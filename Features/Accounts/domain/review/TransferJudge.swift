/// Tells real transfers from opposite amounts that met by chance, by how the user has filed rows
/// like their two sides.
///
///     Checking  -20.00  CORNER SHOP    always Groceries, so the pair is doubtful
///     Visa       20.00  SHOE REFUND
struct TransferJudge {
    /// Where each uncategorised row belongs, if the books are sure of it.
    private var sureFilings: [Transaction.ID: Filing] = [:]

    init(_ rows: [RecognisedRow]) {
        for recognised in rows where recognised.recognition.isConfident {
            sureFilings[recognised.row.id] = recognised.recognition.filing
        }
    }

    func isConfident(_ transfer: LikelyTransfer) -> Bool {
        sides(of: transfer).allSatisfy { sureFilings[$0.id] == .transfer }
    }

    /// Whether a side has a category, or is sure to get one.
    func isDoubtful(_ transfer: LikelyTransfer) -> Bool {
        sides(of: transfer).contains { side in
            let filing = sureFilings[side.id] ?? .transfer
            return !side.isUncategorised || filing != .transfer
        }
    }

    /// A user who has given a side a category and then reconciled it has said no.
    func isWorthShowing(_ transfer: LikelyTransfer) -> Bool {
        !sides(of: transfer).contains { side in
            !side.isUncategorised && side.status == .reconciled
        }
    }

    private func sides(of transfer: LikelyTransfer) -> [Transaction] {
        [transfer.sent, transfer.received]
    }
}
