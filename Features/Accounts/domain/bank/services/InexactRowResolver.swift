import CoreDomain

/// Lets the user, and never the app, round an amount that is finer than its currency.
///
///     the bank sends:   2026-03-10  -10.005
///     the user enters:  2026-03-10  -10.01   (or -10.00)
///
/// The bank's row then takes the user's amount, and merges like any other.
struct InexactRowResolver {
    /// The rows that now have an amount, and those that still wait for the user.
    struct Resolution {
        var rows: [BankStatement.Row] = []
        var waiting: [RemoteAccount.InexactRow] = []
    }

    let importedRows: any ImportedRowStore

    func resolve(_ remote: RemoteAccount, in account: Account) throws -> Resolution {
        var resolution = Resolution()
        // An entered transaction stands for one row: not for two, and not for an exact one too.
        var takenRows = remote.rows

        for inexact in remote.inexactRows {
            var row = inexact.row
            if let amount = try earlierAmount(of: row, in: account) {
                row.amount = amount
            } else if let amount = try enteredAmount(for: inexact, in: account, besides: takenRows)
            {
                row.amount = amount
                takenRows.append(row)
            } else {
                resolution.waiting.append(inexact)
                continue
            }
            resolution.rows.append(row)
        }
        return resolution
    }

    private func earlierAmount(of row: BankStatement.Row, in account: Account) throws -> Int? {
        let earlierRows = try importedRows.rows(of: account, in: row.date...row.date)
        let sameRow = earlierRows.first { earlier in
            earlier.origin == .server && earlier.bankID == row.bankID
        }
        return sameRow?.amount
    }

    private func enteredAmount(
        for inexact: RemoteAccount.InexactRow,
        in account: Account,
        besides takenRows: [BankStatement.Row]
    ) throws -> Int? {
        let day = inexact.row.date
        let entered = try importedRows.transactions(of: account, in: day...day, imported: false)
        let mergedIDs = Set(try importedRows.rows(of: account, in: day...day).map(\.bankID))

        return inexact.nearestAmounts.first { amount in
            let takenCount = takenRows.count { row in
                row.date == day && row.amount == amount && !mergedIDs.contains(row.bankID)
            }
            return entered.count(where: { $0.amount == amount }) > takenCount
        }
    }
}
