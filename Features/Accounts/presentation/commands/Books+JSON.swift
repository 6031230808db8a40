import CoreDomain
import CorePresentation

extension Money: JSONConvertible {
    var json: JSON { decimal.json }
}

extension Account: JSONConvertible {
    var json: JSON {
        [
            "name": name, "currency": currency.code, "balance": balance, "type": kind.rawValue,
            "opening_balance": opening, "closed": isClosed,
        ]
    }
}

extension Transaction: JSONConvertible {
    var json: JSON { RegisterLine(transaction: self, balance: nil).json }
}

extension RegisterLine: JSONConvertible {
    var json: JSON {
        let row = transaction
        return [
            "id": row.id, "account": row.accountName, "date": row.date, "amount": row.amount,
            "payee": row.payee,
            "category": row.category, "currency": row.amount.currency.code,
            "note": row.note.nonBlank,
            "status": row.status.rawValue, "balance": balance,
            "splits": row.splits.map { ["category": $0.category, "amount": $0.amount] as JSON },
            "transfer": row.counterpart.map { ["id": $0.id, "account": $0.accountName] as JSON },
        ]
    }
}

extension Rule: JSONConvertible {
    var json: JSON { ["id": id, "text": text, "category": category] }
}

extension AddRuleUseCase.Outcome: JSONConvertible {
    var json: JSON {
        ["id": rule.id, "text": rule.text, "category": rule.category, "filled": filled]
    }
}

extension Budget: JSONConvertible {
    var json: JSON { ["category": category, "currency": limit.currency.code, "budget": limit] }
}

extension BudgetProgress: JSONConvertible {
    var json: JSON {
        [
            "category": budget.category, "currency": spent.currency.code, "budget": budget.limit,
            "spent": spent,
            "left": left,
        ]
    }
}

extension MonthReport: JSONConvertible {
    var json: JSON {
        func entries(_ totals: [CategoryTotal], _ kind: String) -> [JSON] {
            totals.map { ["name": $0.category, "amount": $0.amount, "kind": kind] }
        }
        return [
            "currency": currency.code, "income": income, "spending": spending,
            "categories": entries(spent, "spending") + entries(earned, "income"),
        ]
    }
}

extension Archive: JSONConvertible {
    var json: JSON {
        ["accounts": accounts, "transactions": transactions, "rules": rules, "budgets": budgets]
    }
}
