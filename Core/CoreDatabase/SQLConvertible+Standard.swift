// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

import CoreDomain

extension SQLConvertible where Self: RawRepresentable, RawValue: SQLConvertible {
    @inlinable public init?(sqlValue: SQLValue) {
        guard let raw = RawValue(sqlValue: sqlValue) else { return nil }
        self.init(rawValue: raw)
    }

    @inlinable public var sqlValue: SQLValue { rawValue.sqlValue }
}

extension Int: SQLConvertible {
    public init?(sqlValue: SQLValue) {
        guard case .integer(let value) = sqlValue else { return nil }
        self = value
    }

    public var sqlValue: SQLValue { .integer(self) }
}

extension Double: SQLConvertible {
    public init?(sqlValue: SQLValue) {
        switch sqlValue {
        case .real(let value):
            self = value
        case .integer(let value):
            self = Double(value)
        case .null, .text:
            return nil
        }
    }

    public var sqlValue: SQLValue { .real(self) }
}

/// Stored as 1 or 0.
extension Bool: SQLConvertible {
    public init?(sqlValue: SQLValue) {
        guard case .integer(let value) = sqlValue else { return nil }
        self = value != 0
    }

    public var sqlValue: SQLValue { .integer(self ? 1 : 0) }
}

extension String: SQLConvertible {
    public init?(sqlValue: SQLValue) {
        guard case .text(let value) = sqlValue else { return nil }
        self = value
    }

    public var sqlValue: SQLValue { .text(self) }
}

/// Stored as `YYYY-MM-DD`.
extension CalendarDay: SQLConvertible {
    public init?(sqlValue: SQLValue) {
        guard case .text(let value) = sqlValue else { return nil }
        self.init(value)
    }

    public var sqlValue: SQLValue { .text(description) }
}

/// Stored as milliseconds since 1970.
extension Timestamp: SQLConvertible {
    public init?(sqlValue: SQLValue) {
        guard case .integer(let value) = sqlValue else { return nil }
        self.init(milliseconds: value)
    }

    public var sqlValue: SQLValue { .integer(milliseconds) }
}

/// `nil` is stored as NULL.
extension Optional: SQLConvertible where Wrapped: SQLConvertible {
    @inlinable public init?(sqlValue: SQLValue) {
        if case .null = sqlValue {
            self = .none
        } else {
            guard let value = Wrapped(sqlValue: sqlValue) else { return nil }
            self = .some(value)
        }
    }

    @inlinable public var sqlValue: SQLValue { self?.sqlValue ?? .null }
}
