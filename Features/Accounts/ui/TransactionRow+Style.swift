import CoreUI

extension TransactionRow {
    /// Most rows are spending, so it is income that stands out.
    var amountStyle: Style { isIncome ? .good : .plain }
}
