package dev.doorbuster.order.payment;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.provider.Method;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface PaymentMapper extends BaseMapper<Payment> {
    @Select("SELECT * FROM payment WHERE order_id = #{orderId} AND attempt = #{attempt}")
    Optional<Payment> find(long orderId, int attempt);

    @Select(
            "SELECT * FROM payment WHERE order_id = #{orderId} AND attempt < #{before} ORDER BY attempt DESC LIMIT #{rows}")
    List<Payment> ofOrder(long orderId, long before, int rows);

    @Select("SELECT * FROM payment WHERE order_id = #{orderId} AND state = 'CAPTURED'")
    Optional<Payment> captured(long orderId);

    @Select("SELECT * FROM payment WHERE order_id = #{orderId} AND method = #{method} AND state = 'OPEN'")
    Optional<Payment> findOpen(long orderId, Method method);

    @Select("""
            <script>
            SELECT order_id FROM payment WHERE state = 'OPEN' AND order_id IN
            <foreach collection="orderIds" item="id" open="(" separator="," close=")">#{id}</foreach>
            </script>""")
    Set<Long> withOpenAttempts(List<Long> orderIds);

    /** Ask under the order's lock. */
    @Select("SELECT COUNT(*) FROM payment WHERE order_id = #{orderId}")
    int countAttempts(long orderId);

    /** An order is paid from a wallet at most once, so that attempt is number 0 and needs no count. */
    @Insert("""
            <script>
            INSERT INTO payment (order_id, attempt, buyer_id, method, state, amount_cents, created_at) VALUES
            <foreach collection="orders" item="o" separator=",">
                (#{o.id}, 0, #{o.buyerId}, 'BALANCE', 'CAPTURED', #{o.totalCents}, #{now})
            </foreach>
            </script>""")
    void insertFromWallets(List<Order> orders, Instant now);

    @Update("UPDATE payment SET state = #{to} WHERE order_id = #{orderId} AND attempt = #{attempt} AND state = #{from}")
    int move(long orderId, int attempt, Payment.State from, Payment.State to);

    @Update("""
            UPDATE payment SET state = 'REFUNDING', surplus = 1
            WHERE order_id = #{orderId} AND attempt = #{attempt} AND state IN ('OPEN', 'CLOSED')""")
    void markSurplus(long orderId, int attempt);

    @Delete("DELETE FROM payment WHERE order_id = #{orderId} AND attempt = #{attempt} AND state = 'CLOSED'")
    int deleteClosed(long orderId, int attempt);
}
