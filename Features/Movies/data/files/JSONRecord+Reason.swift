import CoreFiles

extension JSONRecord {
    func get() throws(ImportSummary.Skip.Reason) -> Value {
        switch self {
        case .value(let value): return value
        case .unreadable(let reason): throw .badRecord(reason)
        }
    }
}
