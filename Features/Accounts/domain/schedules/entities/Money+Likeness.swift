extension Money {
    /// Whether both are money in, or both money out.
    func hasSign(of other: Money) -> Bool {
        minorUnits.signum() == other.minorUnits.signum()
    }

    /// Whether two amounts differ by at most this share of the larger: 80.00 is within 0.2 of
    /// 100.00.
    func isWithin(_ share: Double, of other: Money) -> Bool {
        let larger = max(abs(minorUnits), abs(other.minorUnits))
        return Double(abs(minorUnits - other.minorUnits)) <= share * Double(larger)
    }
}
