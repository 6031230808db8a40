import CoreDomain
import CorePresentation

extension ScheduleStatus: JSONConvertible {
    var json: JSON {
        [
            "id": schedule.id,
            "account": schedule.account.name,
            "payee": schedule.payee,
            "amount": schedule.amount,
            "every": schedule.recurrence.frequency.rawValue,
            "next": next,
            "status": state.rawValue,
            "overdue": overdue,
            "currency": schedule.amount.currency.code,
            "category": schedule.category,
            "to": schedule.target?.name,
            "start": schedule.recurrence.start,
            "until": schedule.end,
            "varies": schedule.varies,
            "bank_text": schedule.bankText.nonBlank,
            "dates": dates,
        ]
    }
}

extension DueDate: JSONConvertible {
    var json: JSON { ["due": day, "status": outcome.rawValue, "transaction": row?.id] }
}

extension ScheduleProposal: JSONConvertible {
    var json: JSON {
        [
            "account": schedule.account.name,
            "payee": schedule.payee,
            "amount": schedule.amount,
            "every": schedule.recurrence.frequency.rawValue,
            "next": schedule.recurrence.start,
            "id": id,
            "currency": schedule.amount.currency.code,
            "category": schedule.category,
            "to": schedule.target?.name,
            "varies": schedule.varies,
            "transactions": rows.map(\.id),
        ]
    }
}

extension Forecast.Line: JSONConvertible {
    var json: JSON {
        [
            "account": entry.accountName,
            "date": entry.date,
            "payee": entry.payee,
            "amount": entry.amount,
            "balance": balance,
            "currency": balance.currency.code,
            "status": entry.source.rawValue,
            "schedule": entry.scheduleID,
        ]
    }
}
