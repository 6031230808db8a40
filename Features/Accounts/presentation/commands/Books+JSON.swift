import CoreDomain
import CorePresentation

// Scripts read these forms, so a key that has been released keeps its name and its meaning.

extension Money: JSONConvertible {
    /// A decimal string, because many readers would round a JSON number.
    var json: JSON { decimal.json }
}

extension Account: JSONConvertible {
    var json: JSON {
        [
            "name": name,
            "currency": currency.code,
            "balance": balance,
            "type": kind.rawValue,
            "opening_balance": opening,
            "closed": isClosed,
        ]
    }
}

extension RegisterLine: JSONConvertible {
    var json: JSON {
        [
            "id": transaction.id,
            "account": transaction.accountName,
            "date": transaction.date,
            "amount": transaction.amount,
            "payee": transaction.payee,
            "category": transaction.category,
            "currency": transaction.amount.currency.code,
            "note": transaction.note.nonBlank,
            "status": transaction.status.rawValue,
            "balance": balance,
            "splits": transaction.splits,
            "transfer": transaction.counterpart,
            "original_payee": transaction.originalPayee,
            "tags": transaction.tags,
        ]
    }
}

extension Transaction: JSONConvertible {
    /// The same keys as a line of a register, with a `null` balance.
    var json: JSON { RegisterLine(transaction: self, balance: nil).json }
}

extension Transaction.Split: JSONConvertible {
    var json: JSON { ["category": category, "amount": amount] }
}

extension Transaction.Counterpart: JSONConvertible {
    var json: JSON { ["id": id, "account": accountName] }
}

extension Rule: JSONConvertible {
    var json: JSON { ["id": id, "text": text, "category": category, "payee": payee] }
}

extension AddRuleUseCase.Outcome: JSONConvertible {
    var json: JSON {
        [
            "id": rule.id,
            "text": rule.text,
            "category": rule.category,
            "payee": rule.payee,
            "filled": filled,
            "renamed": renamed,
        ]
    }
}

extension CategoryReport: JSONConvertible {
    var json: JSON {
        [
            "currency": currency.code,
            "income": income,
            "spending": spending,
            "categories": entries(spent, kind: "spending") + entries(earned, kind: "income"),
        ]
    }

    private func entries(_ totals: [CategoryTotal], kind: String) -> [JSON] {
        totals.map { total in
            ["name": total.category, "amount": total.amount, "kind": kind]
        }
    }
}

extension Archive: JSONConvertible {
    var json: JSON {
        [
            "accounts": accounts,
            "transactions": transactions,
            "rules": rules,
            "budgets": budgets,
            "rates": rates,
            "schedules": schedules.map(Self.json),
            "matches": matches,
        ]
    }

    private static func json(of schedule: Schedule) -> JSON {
        [
            "id": schedule.id,
            "account": schedule.account.name,
            "payee": schedule.payee,
            "amount": schedule.amount,
            "currency": schedule.amount.currency.code,
            "every": schedule.recurrence.frequency.rawValue,
            "start": schedule.recurrence.start,
            "until": schedule.end,
            "category": schedule.category,
            "to": schedule.target?.name,
            "varies": schedule.varies,
            "bank_text": schedule.bankText.nonBlank,
        ]
    }
}
