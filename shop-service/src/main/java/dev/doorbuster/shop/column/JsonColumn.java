package dev.doorbuster.shop.column;

import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.apache.ibatis.type.BaseTypeHandler;
import org.apache.ibatis.type.JdbcType;
import org.apache.ibatis.type.MappedTypes;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Keeps a record's list or map of text in one column that is never null. */
@Component
@MappedTypes({List.class, Map.class})
public class JsonColumn extends BaseTypeHandler<Object> {
    private final Class<?> type;

    public JsonColumn() {
        this(Object.class);
    }

    /** For a column that holds a record. */
    protected JsonColumn(Class<?> type) {
        this.type = type;
    }

    @Override
    public void setNonNullParameter(PreparedStatement statement, int index, Object value, JdbcType type)
            throws SQLException {
        statement.setString(index, JsonMapper.shared().writeValueAsString(value));
    }

    @Override
    public Object getNullableResult(ResultSet row, String column) throws SQLException {
        return parse(row.getString(column));
    }

    @Override
    public Object getNullableResult(ResultSet row, int column) throws SQLException {
        return parse(row.getString(column));
    }

    @Override
    public Object getNullableResult(CallableStatement call, int column) throws SQLException {
        return parse(call.getString(column));
    }

    private Object parse(String json) {
        return JsonMapper.shared().readValue(json, type);
    }
}
