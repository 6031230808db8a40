import CoreDomain
import CorePresentation

extension PayeeGroup: JSONConvertible {
    var json: JSON {
        [
            "payee": latest.payee,
            "ids": rows.map(\.id),
            "total": total,
            "currency": currency.code,
            "category": suggestion?.category,
            "confident": suggestion?.isConfident == true,
        ]
    }
}

extension TransferProposal: JSONConvertible {
    var json: JSON {
        ["sent": transfer.sent, "received": transfer.received, "confident": isConfident]
    }
}

extension ClosingCheck: JSONConvertible {
    var json: JSON {
        [
            "account": account.name,
            "currency": account.currency.code,
            "date": date,
            "statement": statement,
            "cleared": cleared,
            "difference": statement == nil ? nil : difference,
            "rows": rowCount,
        ]
    }
}

extension ReviewAction: JSONConvertible {
    var json: JSON {
        ["categorised": categorisedCount, "paired": paired, "reconciled": reconciled]
    }
}
