import CoreFiles

extension JSONRecord {
    /// Returns the value, or throws the reason to skip the record.
    func get() throws(SkippedRow.Reason) -> Value {
        switch self {
        case .value(let value):
            return value
        case .unreadable(let explanation):
            throw .badRecord(explanation)
        }
    }
}
